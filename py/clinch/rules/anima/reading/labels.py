"""The words on an Anima sheet, in English and Spanish, without their accents."""

import re

from clinch.engine.authoring.vocabulary import ANYTHING, NUMBER, YES_OR_NO, Label, skipped

BLOCK = r"block(?:ing)?|parry|parada|bloqueo"
DODGE = r"dodg(?:e|ing)|esquivar?"
SOAKS = r"damage resistance|damage accumulation|accumulation|acumulacion|resistencia al dano"
UNARMED = (
    r"natural(?:es)?|unarmed|fists?|punch|kicks?|claws?|bite|jaws|fangs|talons|horns?|hooves"
    r"|tentacles?|tail|slam|martial arts?|desarmad[oa]|sin armas?|punos?|patadas?|garras?"
    r"|mordisco|fauces|colmillos|cuernos?|coz|tentaculos?|cola|zarpas?|artes marciales"
)
WEAPONS = (
    r"(?:long|short|broad|great)?(?:sword|bow)|dagger|knife|axe|mace|(?:war)?hammer|spear|lance"
    r"|halberd|rapier|sabre|saber|katana|whip|staff|club|flail|crossbow|shield|espada|daga"
    r"|cuchillo|hacha|maza|martillo|lanza|alabarda|estoque|sable|mandoble|latigo|baston|garrote"
    r"|arco|ballesta|escudo"
)
_CLASSES = (
    r"warrior|acrobatic|paladin|dark|weaponsmaster|technician|tao|ranger|shadow|thief|assassin"
    r"|wizard|warlock|illusionist|mentalist|summoner|freelancer|guerrer[oa]|acrobata|oscuro"
    r"|maestro (?:en|de) armas|tecnicista|explorador|sombra|ladron|asesino|hechicero|ilusionista"
    r"|mentalista|conjurador|novel"
)
_ARMOURS = r"natural|none|ninguna|no\b|leather|cuero|plate|placas|chain|cota|fur|piel"
_TRAINING = r"none|half|full"

LABELS = (
    Label(
        "attack",
        "attack, attack ability, attack skill, att, atk, final attack, ataque, "
        "habilidad de ataque, habilidad ataque, h ataque, h de ataque, hab ataque, "
        "hab de ataque, ha, h a, atq",
        core=True,
    ),
    Label(
        "block",
        "block, block ability, parry, blk, parada, habilidad de parada, habilidad parada, "
        "h parada, h de parada, hab parada, hab de parada",
        core=True,
    ),
    Label(
        "dodge",
        "dodge, dodge ability, ddg, esquiva, esquivar, habilidad de esquiva, habilidad esquiva, "
        "h esquiva, h de esquiva, hab esquiva, hab de esquiva, esq, he, h e",
        core=True,
    ),
    Label(
        "defence",
        "defense, defence, defense ability, defence ability, def, defensa, habilidad de defensa, "
        "habilidad defensa, h defensa, h de defensa, hab defensa, hab de defensa, hd",
        bare=rf"{NUMBER}|{BLOCK}|{DODGE}|{SOAKS}",
        extent="list",
        core=True,
        swallows=("block", "dodge"),
    ),
    Label(
        "defence_kind",
        "defense type, defence type, tipo de defensa",
        bare=rf"{BLOCK}|{DODGE}|{SOAKS}",
        swallows=("block", "dodge"),
    ),
    Label("hp", "hp, h p", core=True),
    Label(
        "life_points",
        "life points, life, lp, l p, hit points, health, puntos de vida, puntos vida, "
        "ptos de vida, pts de vida, vida, pv, p v, pvs, pdv",
        core=True,
    ),
    Label("initiative", "initiative, init, ini, turn, turno, iniciativa", core=True),
    Label("strength", "strength, str, fuerza, fue, fuer", core=True),
    Label("dexterity", "dexterity, dex, destreza, des", core=True),
    Label("agility", "agility, agi, agl, agilidad", core=True),
    Label("constitution", "constitution, con, constitucion", core=True),
    Label(
        "phr",
        "phr, ph r, physical resistance, physical res, phys res, physical, rf, r f, "
        "physr, resistencia fisica, res fisica, r fisica, fisica",
        core=True,
    ),
    Label("style", "style, estilo"),
    Label(
        "impact_at",
        "impact at, at impact, at imp, impact, imp, impact armor, impact armour, contundente, "
        "ta contundente, ta con, impacto",
    ),
    Label(
        "armour",
        "at, armor, armour, armor type, armour type, natural armor, natural armour, ta, t a, "
        "armadura, tipo de armadura",
        bare=rf"{NUMBER}|{_ARMOURS}",
    ),
    Label("base_damage", "base damage, unarmed damage, dano base"),
    Label("damage", "damage, dmg, final damage, dano, dano final", swallows=("impact_at",)),
    Label(
        "weapon",
        "weapon, weapons, weapon size, arma, armas",
        bare=rf"(?:{WEAPONS}|none|small|medium|large)\b",
    ),
    Label("size", "size, tamano", bare=rf"{NUMBER}|small|medium|big|large|pequeno|medio|grande"),
    Label("body", "body", bare="small|medium|large"),
    Label("trapping_strength", "trapping strength"),
    Label("four_legged", "four legged, quadruped, cuadrupedo", bare=YES_OR_NO),
    Label("damage_resistance", "damage resistance, acumulacion", bare=YES_OR_NO),
    Label("trap_training", "trap training", bare=_TRAINING),
    Label("take_down_training", "take down training, takedown training", bare=_TRAINING),
    *skipped(
        "level, lvl, lv, nivel, int, intelligence, inteligencia, pow, power, pod, poder, wp, "
        "will, willpower, will power, vol, voluntad, per, perception, percepcion, mr, psr, vr, "
        "dr, rm, rp, rv, re, magic resistance, psychic resistance, venom resistance, "
        "disease resistance, resistencia magica, resistencia psiquica, presence, presencia, "
        "cut, thr, thrust, hea, heat, ele, electricity, col, cold, ene, energy, fil, filo, pen, "
        "penetrante, cal, calor, fri, frio, regeneration, regeneracion, movement, movement value, "
        "movimiento, tipo de movimiento, fatigue, cansancio, wear armor, wear armour, "
        "llevar armadura, zeon, ki, gnosis, appearance, apariencia, magic projection, "
        "proyeccion magica, psychic projection, proyeccion psiquica, feats of strength, "
        "feat of strength, proezas de fuerza, proeza de fuerza, p fuerza, required strength, "
        "fuerza requerida, fue requerida, base attack, base block, base dodge, base initiative, "
        "ataque base, parada base, esquiva base, turno base, additional attack, area attack, "
        "ataque adicional, withstand pain, resistir el dolor, martial knowledge, "
        "conocimiento marcial"
    ),
    *skipped("class, category, clase, categoria, race, raza", rf"(?:{_CLASSES}|human)"),
    *skipped(
        "secondary abilities, habilidades secundarias, essential abilities, "
        "habilidades esenciales, habilidades naturales, natural abilities",
        ANYTHING,
    ),
    *skipped(
        "skills, powers, poderes, advantages, ventajas, disadvantages, desventajas, resistances, "
        "resistencias, characteristics, caracteristicas, combat, combate, equipment, equipo, "
        "natural weapons, armas naturales, "
        "special, especial, martial arts, artes marciales, techniques, tecnicas",
        None,
    ),
)

SIGNS = re.compile(
    r"\b(agi|agility|agilidad|phr|psr|rf|life[ _]?points|puntos de vida|lp|pv|turno|dodge"
    r"|esquiva|parada|attack ability|defen[cs]e ability|habilidad de ataque|pow|fue|zeon)"
    r"[\s:=|]{1,9}\+?\d"
)
SECTIONS = re.compile(
    rf"(?:(?:long|short|broad|great|bastard|two-handed|battle|war|hand) )?(?:{WEAPONS}|{UNARMED})"
    r"(?: (?:larga|corta|bastarda|ancha|de guerra|de mano|a dos manos))?(?: ?\+\d+)?"
    r"|(?:habilidades|caracteristicas) (?:de combate|primarias|secundarias)|armas?|armaduras?"
    r"|secondar(?:y|ies)|secundarias|ki|magic|magia|psychic|psiquica"
)
DESCRIBES = re.compile(
    rf"(?=.*(?:\d|natural|between|entre))(?:(?:{_CLASSES}|level|lvl|nivel|de|human[oa]?|natural"
    r"|between worlds|entre mundos|elemental|\d++(?:st|nd|rd|th)?+)[ ,./-]*+)++"
)

_FIGURE = r"[\W\d]{1,12}"
_IMPACT_AFTER_CUT = re.compile(r"(\b(?:filo?|pen)\b[^\n_a-z]{1,12}|\bta:? )con\b", re.IGNORECASE)
_IMPACT_BEFORE_THRUST = re.compile(rf"\bcon\b(?={_FIGURE}pen\b)", re.IGNORECASE)


def spell_out(text: str) -> str:
    """In Spanish, Con is Constitution, but among the armour types it is Impact."""
    text = _IMPACT_AFTER_CUT.sub(r"\1Contundente", text)
    return _IMPACT_BEFORE_THRUST.sub("Contundente", text)
