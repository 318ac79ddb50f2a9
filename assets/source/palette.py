"""The one palette.

Usable things are warm, what hurts is red, scenery is dark and cool, and the player is near-white.
"""

from dataclasses import dataclass

Colour = tuple[float, float, float]


def srgb(code: int) -> Colour:
    """Splits 0xRRGGBB into channels from 0 to 1."""
    return (code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255


@dataclass(frozen=True)
class Material:
    name: str
    code: int
    glows: bool = False

    @property
    def colour(self) -> Colour:
        return srgb(self.code)


SUIT = Material("suit", 0xF4F6FA)
SUIT_SHADE = Material("suit-shade", 0xB9C4D6)
ACCENT = Material("accent", 0xFF8A3C)
JOINT = Material("joint", 0x465068)
VISOR = Material("visor", 0x0C1226)

ORANGE = Material("orange", 0xF7982F)
ORANGE_DARK = Material("orange-dark", 0xC4601A)
CREAM = Material("cream", 0xFFE2AE)
YELLOW = Material("yellow", 0xFFC532)
GOLD = Material("gold", 0xFFD75E)
PALE_GOLD = Material("pale-gold", 0xFFE48C)
TAN = Material("tan", 0xE3BC84)
TAN_DARK = Material("tan-dark", 0xA67C4C)
ROSE = Material("rose", 0xFF7FA8)

RED = Material("red", 0xE23A44)
RED_DARK = Material("red-dark", 0x962238)
ARMOUR_LIGHT = Material("armour-light", 0xA39BB2)
ARMOUR = Material("armour", 0x625A76)
ARMOUR_DARK = Material("armour-dark", 0x37314A)
BONE = Material("bone", 0xE6DCD6)

ROCK_LIGHT = Material("rock-light", 0x9C8F96)
ROCK = Material("rock", 0x7A6F80)
ROCK_DARK = Material("rock-dark", 0x544C66)

EDGE = Material("edge", 0xD3E2F2)
STEEL_LIGHT = Material("steel-light", 0x93A5BE)
STEEL = Material("steel", 0x6A7B96)
STEEL_DARK = Material("steel-dark", 0x465166)
SOOT = Material("soot", 0x222836)

HULL_LIGHT = Material("hull-light", 0x566A8F)
HULL = Material("hull", 0x3C4C70)
HULL_DARK = Material("hull-dark", 0x293553)
HULL_SHADOW = Material("hull-shadow", 0x1A2239)
TEAL = Material("teal", 0x34677A)
TEAL_DARK = Material("teal-dark", 0x254A5E)
OCHRE = Material("ochre", 0x8C7C52)

CYAN_GLOW = Material("cyan-glow", 0x52E8FF, glows=True)
BLUE_GLOW = Material("blue-glow", 0x3A8FC4, glows=True)
SCREEN_GLOW = Material("screen-glow", 0x10405E, glows=True)
LAMP_GLOW = Material("lamp-glow", 0xFFEDC4, glows=True)
AMBER_GLOW = Material("amber-glow", 0xE0B068, glows=True)
MINT_GLOW = Material("mint-glow", 0xB4FFD2, glows=True)
GREEN_GLOW = Material("green-glow", 0x46EE94, glows=True)
FIELD_GLOW = Material("field-glow", 0x1FB873, glows=True)
DEEP_FIELD_GLOW = Material("deep-field-glow", 0x10855C, glows=True)
GOLD_GLOW = Material("gold-glow", 0xFFC93C, glows=True)
FLAME_GLOW = Material("flame-glow", 0xFF8F33, glows=True)
HOT_GLOW = Material("hot-glow", 0xFFD9C2, glows=True)
RED_GLOW = Material("red-glow", 0xFF3038, glows=True)
EMBER_GLOW = Material("ember-glow", 0xA3142C, glows=True)
PINK_GLOW = Material("pink-glow", 0xFF4F8B, glows=True)
ICE_GLOW = Material("ice-glow", 0xDDFBFF, glows=True)
LILAC_GLOW = Material("lilac-glow", 0xD3B4FF, glows=True)
VIOLET_GLOW = Material("violet-glow", 0x9160F0, glows=True)
DEEP_VIOLET_GLOW = Material("deep-violet-glow", 0x4A2C9C, glows=True)
