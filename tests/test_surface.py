"""The public surface is a promise. It may grow; nothing listed here may change or go."""

import dataclasses
import inspect
import json
import re
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest
from typer.main import get_command

import clinch
from clinch.cli import app, main
from clinch.cli.commands import COMMANDS

DOCS = Path(__file__).parents[1] / "docs"

# A method is followed by its parameters; any other member stands alone.
MEMBERS = {
    "Advice": "move target options then chance caveat",
    "ClinchError": "",
    "Effect": "label value on rounds",
    "Encounter": """
        new(rules,**switches) from_json(text) from_link(text) to_json() to_link() notices
        rules rulings round names holds prompt fighter(name) moves(actor) log(sums=False)
        odds(actor,move,target=None,**options) play(actor,move,target=None,**options)
        allow(actor,move,target=None,**options) next_round() skip_to_check() rest()
        undo() redo() cancel() answer(x) answer_total(total) answer_verdict(verdict)
        roll_for_me(dice=None) add_modifier(value) skip_roll() spend(points=1) answer_once(number)
        add(name,**fields) edit(name,**fields) rename(name,to) remove(name)
        set_hold(holder,held,level,rounds=0) set_condition(name,id,on=True)
        set_damage(name,damage,real_damage=None) set_acted(name,acted=True) set_rulings(**switches)
        forecast(plans,rounds,first=None)
        compare_rulings(switch,plans,rounds,first=None,values=None)
        hurt(name,amount) heal(name,amount) steps go_back(step) carry_party()
        add_effect(name,label,value=0,on=None,rounds=None) remove_effect(name,label)
        set_side(name,side) roll_initiative() set_initiative(name,total) clear_initiative()
        order turn next_turn()
        plans planned_move(actor,plan,opponent) planned_answer(plan)
        advise(actor,opponent,goal,rounds=3,opponent_plan=None)
    """,
    "FighterStatus": "name fields damage real_damage conditions acted side initiative effects",
    "Forecast": """
        chance(round,holder,level) free(round) down(round,name) condition(round,name,id)
        damage(round,name) reached(round,name) takeaway rounds plans first
    """,
    "MoveOffer": "move target label legal options reason clause",
    "Odds": "success outcomes",
    "PlannedMove": "move target options",
    "Prompt": "kind who text clause options default low high verdicts spendable",
}

FLAGS = {
    "play": "--save --seed --carry-party",
    "odds": "--fighter --json",
    "replay": "--json",
    "read": "--json",
    "forecast": "--plan --rounds --first --compare --values --json",
    "advise": "--actor --opponent --goal --rounds --opponent-plan --json",
}

TYPED_COMMANDS = """roll total verdict modifier spend once skip cancel initiative turn next rest
    undo redo back moves why allow rule add import edit rename side remove hold condition effect
    damage hurt heal rulings log save link help quit"""

# The order in which a record takes and gives its parts.
RECORDS = {
    "Advice": "move target options then chance caveat",
    "Effect": "label value on rounds",
    "FighterStatus": "name fields damage real_damage conditions acted side initiative effects",
    "MoveOffer": "move target label options reason clause",
    "PlannedMove": "move target options",
    "Prompt": "kind who text clause options default low high verdicts spendable",
}

_FORECAST = "takeaway plans first rounds"
# For a command line, the keys of the object at each path into its JSON.
JSON_KEYS = {
    "odds fight.json": {(0,): "actor move target success outcomes"},
    "replay fight.json": {(0,): "round title by_hand lines", (0, "lines", 0): "text clause sums"},
    "read adnd orc.txt": {(0,): "name count fields estimated missing notes sources each armed"},
    "advise fight.json --rounds 1": {(0,): RECORDS["Advice"]},
    "forecast fight.json --rounds 1": {
        (): _FORECAST,
        ("rounds", 0): "round free fighters",
        ("rounds", 0, "fighters", "Ann"): "reached holds down conditions damage",
    },
    "forecast fight.json --rounds 1 --compare death_at": {(0,): f"value in_force {_FORECAST}"},
}


def written(cls, name):
    member = getattr(cls, name, None)
    if not callable(member):
        return name
    parameters = inspect.signature(member).parameters.values()
    bare = (p.replace(annotation=p.empty) for p in parameters if p.name != "self")
    return f"{name}({','.join(map(str, bare))})"


def test_the_exported_names():
    assert sorted(clinch.__all__) == sorted(MEMBERS)


@pytest.mark.parametrize("name", MEMBERS)
def test_the_members_of_each(name):
    cls = getattr(clinch, name)
    fields = dataclasses.fields(cls) if dataclasses.is_dataclass(cls) else ()
    names = {*vars(cls), *(field.name for field in fields)}
    public = {written(cls, each) for each in names if not each.startswith("_")}
    assert public == set(MEMBERS[name].split())


@pytest.mark.parametrize("name", RECORDS)
def test_the_order_of_each_record(name):
    assert list(inspect.signature(getattr(clinch, name)).parameters) == RECORDS[name].split()


def test_the_commands_and_their_flags():
    found = {
        name: {flag for each in command.params for flag in each.opts if flag.startswith("--")}
        for name, command in get_command(app).commands.items()
    }
    assert found == {name: set(flags.split()) for name, flags in FLAGS.items()}


def test_the_commands_typed_in_a_fight():
    assert set(COMMANDS) == set(TYPED_COMMANDS.split())


@pytest.mark.parametrize("line", JSON_KEYS)
def test_the_keys_of_each_report(line, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    fight = clinch.Encounter.new("adnd")
    fight.add("Ann")
    fight.add("Orc")
    Path("fight.json").write_text(fight.to_json(), encoding="utf-8")
    Path("orc.txt").write_text("Orc: AC 6; HD 1; hp 5; THAC0 19", encoding="utf-8")
    with pytest.raises(SystemExit):
        main([*line.split(), "--json"])
    report = json.loads(capsys.readouterr().out)
    for path, keys in JSON_KEYS[line].items():
        assert set(reduce(getitem, path, report)) == set(keys.split())


def page(name):
    return (DOCS / f"{name}.md").read_text(encoding="utf-8")


def test_the_api_page_names_every_member_with_its_parameters():
    spans = {span.replace(" ", "") for span in re.findall(r"`([^`\n]+)`", page("api"))}
    named = {span.removeprefix("Encounter.") for span in spans}
    assert {*MEMBERS, *" ".join(MEMBERS.values()).split()} - named == set()


def test_the_api_page_names_no_other_method():
    members = {each.partition("(")[0] for each in " ".join(MEMBERS.values()).split()}
    assert set(re.findall(r"`(?:Encounter\.)?(\w+)\(", page("api"))) - members == set()


def test_the_docs_name_all_of_the_command_line():
    pages = map(page, ("cli", "forecast", "advice", "importing"))
    words = set(re.findall(r"[\w-]+", " ".join(pages)))
    keys = (keys for paths in JSON_KEYS.values() for keys in paths.values())
    assert set(" ".join((*FLAGS, *FLAGS.values(), TYPED_COMMANDS, *keys)).split()) - words == set()
