"""The typefaces that cells are drawn in, all from Debian's packages and openly licensed.

Inter and egui's fonts (Ubuntu and Hack) are left out, so that tests can use them as strangers.
"""

import re
from functools import cache
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFont

ROOT = Path("/usr/share/fonts")

# Where each family's files lie, and how often it is chosen. Plain sans faces are the commonest.
FAMILIES = {
    "opentype/b612/*": 1,
    "opentype/cabin/*": 1,
    "opentype/cantarell/*": 2,
    "opentype/comic-neue/*": 1,
    "opentype/dosis/*": 1,
    "opentype/league-spartan/*": 1,
    "opentype/urw-base35/C059*": 1,
    "opentype/urw-base35/NimbusSans*": 5,
    "opentype/urw-base35/P052*": 1,
    "opentype/urw-base35/URW*": 2,
    "truetype/adf/Gillius*": 1,
    "truetype/andika/*": 1,
    "truetype/clear-sans/*": 2,
    "truetype/comfortaa/*": 1,
    "truetype/crosextra/*": 2,
    "truetype/dejavu/DejaVuSans*": 5,
    "truetype/dejavu/DejaVuSerif*": 1,
    "truetype/firacode/*": 1,
    "truetype/freefont/*": 2,
    "truetype/jetbrains-mono/*": 1,
    "truetype/karla/*": 1,
    "truetype/lato/*": 2,
    "truetype/liberation2/LiberationSans*": 4,
    "truetype/liberation2/LiberationSerif*": 1,
    "truetype/manrope/*": 2,
    "truetype/open-sans/*": 4,
    "truetype/oxygen/*": 1,
    "truetype/paratype/*": 2,
    "truetype/quicksand/*": 1,
    "truetype/roboto/unhinted/RobotoTTF/*": 5,
}
# Faces that imitate handwriting, which programs use for the player's digits.
SCRIPTS = (
    "opentype/bwht/*",
    "opentype/dancingscript/*",
    "opentype/kaushanscript/*",
    "opentype/lobster/*",
    "opentype/urw-base35/Z003*",
    "truetype/breip/*",
    "truetype/humor-sans/*",
    "truetype/kiloji/kiloji.*",
    "truetype/klee/*",
    "truetype/kristi/*",
    "truetype/leckerli-one/*",
    "truetype/seto/setofont.*",
    "truetype/yusei-magic/*",
)
RARE_STYLE = re.compile("Italic|Oblique|Thin|Hairline|Extra|Black")


@cache
def styles(family: str) -> tuple[list[Path], list[float]]:
    files = sorted(path for path in ROOT.glob(family) if path.suffix in (".ttf", ".otf"))
    if not files:
        raise SystemExit(f"no typeface at {ROOT / family}; see docs/reading-pictures.md")
    return files, [0.05 ** len(RARE_STYLE.findall(path.name)) for path in files]


def choose(rng: Random) -> Path:
    [family] = rng.choices(list(FAMILIES), list(FAMILIES.values()))
    return rng.choices(*styles(family))[0]


def choose_script(rng: Random) -> Path:
    return rng.choices(*styles(rng.choice(SCRIPTS)))[0]


@cache
def glyphs(face: Path, height: int) -> list[Image.Image]:
    """Masks of 0 to 9, about `height` pixels high and cropped to their ink."""
    font = ImageFont.truetype(face, max(6, round(height * size_per_height(face))))
    masks = []
    for digit in "0123456789":
        mask = Image.new("L", (3 * height, 3 * height))
        ImageDraw.Draw(mask).text((height, 2 * height), digit, 255, font, anchor="ls")
        masks.append(mask.crop(mask.getbbox()))
    return masks


@cache
def size_per_height(face: Path) -> float:
    _, top, _, bottom = ImageFont.truetype(face, 100).getbbox("8")
    return 100 / (bottom - top)
