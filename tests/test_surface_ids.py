"""Each game's ids are a promise, and so are its defaults: a value that is not given is not stored.

They may grow; nothing listed here may change or go. A default follows `=`, then any other choices.
"""

import re
from pathlib import Path

import pytest

from clinch.engine.registry import rule_set
from clinch.forecast.plans import playbook_of
from tests.playing import GAMES

DOCS = Path(__file__).parents[1] / "docs"

IDS = {
    "adnd": {
        "fields": """thac0=20 hp strength=10 dexterity=10 armour=none weapon shield=0
            size=M|T|S|L|H|G surprised=False oiled=False magic=0 ac weapon_bonus=0 natural_attack
            initiative=0 other_attacks hug hands=2 two_handed=False strength_estimated=False""",
        "moves": """grab pin squeeze secure break_free wrestle attack loosen release bind
            other_action outside_hit""",
        "options": "attack.using other_action.note outside_hit.damage=0",
        "levels": "basic secure lock pin",
        "conditions": "bound unconscious dead",
        "switches": """opposed_strength=add|roll_under opportunity_attacks=unlimited|one_per_round
            what_breaks_basic=hit_on_holder|any_hit secure_hold=roll|automatic
            both_hit=better_margin|lowest_die|nothing weapons_in_lock=one_handed|knife
            subdual_recovery=quiet_rounds|every_round death_at=minus_ten|zero
            initiative_by=fighter|side opportunity_bonus=4 oiled_grab_ac=-3 hold_attack_bonus=4
            break_basic_bonus=3 break_secure_bonus=0 wrestle_neutral_ac=8 wrestle_size_bonus=3
            wrestle_oiled_penalty=-3 squeeze_step=1 real_one_in=4 recovery=1 rounds_before_pin=2
            pin_penalty=-3 pin_wrestle_bonus=3 pin_knife_bonus=6 pin_escape_penalty=-6
            pinned_target_bonus=4""",
        "scopes": "attacks damage armour defences checks initiative",
        "plans": "pin hurt hold get_free fight_back lock bide turn_tables wait",
        "goals": "free hold down lock pin",
    },
    "anima": {
        "fields": """attack=0 block=0 dodge=0 life_points strength=5 dexterity=5 agility=5
            constitution=5 impact_at=0 weapon=none|small|medium|large base_damage weapon_damage
            damage_type=ask|cut|impact|thrust cut_at thrust_at phr=30 initiative=0 style=0 fatigue
            trapping_strength trap_training=none|half|full take_down_training=none|half|full
            body=medium|small|large four_legged=False damage_resistance=False""",
        "moves": """escape crush strangle throw stand_up trap take_down attack full_attack shield
            stop_strangling release bind other_action outside_hit outside_attack""",
        "options": """crush.while_acting=False crush.grandstand=False throw.at
            throw.solid=auto|0|10|20|30 throw.grandstand=False throw.counter=False trap.damage=False
            trap.grandstand=False trap.counter=False take_down.damage=False
            take_down.grandstand=False take_down.counter=False attack.grandstand=False
            attack.counter=False full_attack.grandstand=False full_attack.counter=False shield.total
            shield.base_damage shield.release=False other_action.note outside_hit.damage=0
            outside_attack.total outside_attack.base_damage outside_attack.weapon=False""",
        "levels": "partial mostly fully",
        "conditions": "knocked_down strangled bound unconscious dead",
        "switches": """damage_table=core_exxet|first_edition totals_floor=False
            ten_counts_twelve=False gap_doubles=False bonus_from=at_200|above_200
            take_down_weapon=any|small four_legged_defends=False free_escape=after|before
            first_air_check=unpenalised|penalised death_at=zero|minus_five_con house_maneuvers=True
            shield_damage=undefended|base impact_damage throw_table take_down_penalty=-30
            armed_take_down_penalty=-60 four_legged_bonus=3 trap_penalty=-40 mostly_from=3
            fully_from=11 weak_hit_penalty=-3 strong_hit_bonus=3 penalties escape_penalty=-3
            held_attack_penalty=-20 crush_damage=10 heavy_crush_damage=20 heavy_crush_from=7
            crush_acting_penalty=-3 air_difficulty=80 air_rounds=3 air_penalty_step=-5
            air_recovery=10 shield_penalty=-30 grandstand_step=10""",
        "scopes": "attacks damage defences checks saves all_actions initiative",
        "plans": "trap strangle hurt take_down get_free fight_back throw topple choke wait",
        "goals": "free hold down trap take_down strangle",
    },
    "pf1": {
        "fields": """cmb=0 cmd=10 ac=10 hp weapon=unarmed|natural|light|one_handed|two_handed|ranged
            size=M|F|D|T|S|L|H|G|C attack damage critical other_attacks strength=10 dexterity=10
            constitution=10 lifeless=False escape_artist initiative improved_grapple=False
            improved_unarmed=False precise_shot=False grab=False grab_size=None|F|D|T|S|M|L|H|G|C
            constrict rake rake_attack swallow swallow_size=None|F|D|T|S|M|L|H|G|C gut_ac=10 flat_ac
            hands_full=False concentration=0 fortitude=0 greater_grapple=False finesse=False
            dex_cmb=False gut_hp grapple_cmb grapple_cmd grapple_immune=False""",
        "moves": """grapple pin damage hold move tie swallow escape reverse slip_ropes attack rake
            coup_de_grace aid cast release other_action""",
        "options": """damage.harm=usual|lethal|nonlethal move.hazard=False
            escape.by=best|cmb|escape_artist reverse.by=best|cmb|escape_artist
            slip_ropes.by=best|cmb|escape_artist attack.nth=1 attack.harm=usual|lethal|nonlethal
            attack.using cast.level=1 other_action.note""",
        "levels": "grappled pinned swallowed",
        "conditions": "flat_footed tied helpless cut_open stable unconscious dead",
        "switches": """pinned_dex=worse|stacked tie_penalty=unless_pinned|always
            tied_state=helpless|pinned dc_bonus=cmb|grapple_cmb escape_check=grapple|plain
            pin_escape=free|grappled grab_damage=once|twice|limb_only""",
        "scopes": "attacks damage armour defences checks grapple saves initiative",
        "plans": "pin tie_up hurt get_free fight_back wait",
        "goals": "free hold down pin tie",
    },
    "dnd35": {
        "fields": """bab=0 grapple_bonus ac=10 hp
            weapon=unarmed|natural|light|one_handed|two_handed|ranged size=M|F|D|T|S|L|H|G|C attack
            damage critical other_attacks strength=10 dexterity=10 constitution=10 lifeless=False
            escape_artist initiative improved_grapple=False improved_unarmed=False
            precise_shot=False grab=False grab_size=None|F|D|T|S|M|L|H|G|C constrict rake
            rake_attack swallow swallow_size=None|F|D|T|S|M|L|H|G|C gut_ac=10 flat_ac use_rope
            concentration improved_precise_shot=False combat_reflexes=False gut_hp=25 touch_ac
            grapple_immune=False""",
        "moves": """grapple pin damage escape attack break_pin swallow rake tie slip_ropes move
            use_weapon draw snatch cast release other_action""",
        "options": """grapple.nth=1 grapple.harm=usual|lethal|nonlethal pin.nth=1 damage.nth=1
            damage.harm=usual|lethal|nonlethal escape.nth=1 escape.by=best|grapple|escape_artist
            attack.nth=1 attack.harm=usual|lethal|nonlethal attack.using break_pin.nth=1
            swallow.nth=1 use_weapon.nth=1 snatch.nth=1 cast.level=1 release.agreed=False
            other_action.note""",
        "levels": "grappled pinned swallowed",
        "conditions": "flat_footed tied helpless stable unconscious dead",
        "switches": """grapple_check=plain|attack_roll natural_weapons=one|all
            pinned_moves=escape|fight pinned_ac=table|text letting_go=pin_only|holder
            constrict_damage=both|constrict_only constrict_when=own_checks|resisting""",
        "scopes": "attacks damage armour defences checks grapple saves initiative",
        "plans": "pin hurt get_free fight_back wait",
        "goals": "free hold down clear pin",
    },
    "dnd5e": {
        "fields": """strength=10 dexterity=10 proficiency=2 size=M|T|S|L|H|G ac hp athletics
            acrobatics str_save dex_save initiative
            weapon=unarmed|natural|light|one_handed|two_handed|ranged attack damage attacks=1
            other_attacks free_hands=1 grapple_dc grappler=False grapple_immune=False grab=False
            grab_size=G|T|S|M|L|H escape_dc restrains=False save_dc""",
        "moves": "grapple shove escape pin attack stand release other_action",
        "options": """grapple.edge=none|advantage|disadvantage
            grapple.target_edge=none|advantage|disadvantage grapple.punch=False
            shove.edge=none|advantage|disadvantage shove.target_edge=none|advantage|disadvantage
            shove.push=False escape.edge=none|advantage|disadvantage
            escape.target_edge=none|advantage|disadvantage escape.by=best|athletics|acrobatics
            pin.edge=none|advantage|disadvantage pin.target_edge=none|advantage|disadvantage
            attack.edge=none|advantage|disadvantage attack.target_edge=none|advantage|disadvantage
            attack.using other_action.note""",
        "levels": "grappled restrained pinned",
        "conditions": "prone incapacitated stunned paralyzed unconscious dead",
        "switches": "edition=2024|2014 escape_from=one|all incapacitated_target=automatic|roll",
        "scopes": "attacks damage armour defences checks grapple saves initiative",
        "plans": "hold take_down pin get_free fight_back wait",
        "goals": "free hold down take_down pin",
    },
}

each_game = pytest.mark.parametrize("game", sorted({*IDS, *GAMES}))


def written(spec):
    if spec.default in (None, {}, ()) and spec.kind != "select":
        return spec.id
    others = [each for each in spec.choices if spec.kind == "select" and each != spec.default]
    return f"{spec.id}={'|'.join(map(str, [spec.default, *others]))}"


@each_game
def test_the_ids_of_each_game(game):
    rules = rule_set(game)
    found = {
        "fields": map(written, rules.sheet.specs().values()),
        "moves": rules.moves_by_id,
        "options": (
            f"{move.id}.{written(spec)}"
            for move in rules.moves
            for spec in move.options.specs().values()
        ),
        "levels": rules.levels_by_id,
        "conditions": rules.conditions_by_id,
        "switches": map(written, rules.rulings.specs().values()),
        "scopes": rules.scopes,
        "plans": (plan.id for plan in playbook_of(rules).plans),
        "goals": playbook_of(rules).goals,
    }
    assert {kind: set(ids) for kind, ids in found.items()} == {
        kind: set(ids.split()) for kind, ids in IDS[game].items()
    }


@each_game
def test_the_docs_name_each_id(game):
    pages = (DOCS / f"{page}.md" for page in (f"rules-{game}", "forecast", "advice"))
    words = set(re.findall(r"`(\w+)`", " ".join(p.read_text(encoding="utf-8") for p in pages)))
    ids = {
        each.partition("=")[0].rpartition(".")[2] for each in " ".join(IDS[game].values()).split()
    }
    assert ids - words == set()
