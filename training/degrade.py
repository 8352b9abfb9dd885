"""What scaling, compression, a camera and an imperfectly found grid do to a cell."""

import io

import numpy as np
from PIL import Image, ImageFilter

from canvas import Canvas

# The side of the model's input, in pixels.
SIDE = 48

# The part of the canvas that was kept, in cells: left, top, right and bottom.
View = tuple[float, float, float, float]


def screenshot(canvas: Canvas) -> Image.Image:
    rng, image = canvas.rng, canvas.image
    if rng.random() < 0.15:
        image = image.filter(ImageFilter.GaussianBlur(rng.uniform(0.3, 0.7) * canvas.side / SIDE))
    if rng.random() < 0.25:
        image = compressed(image, rng.randint(45, 92))
    return image


def photograph(canvas: Canvas, finest: float) -> Image.Image:
    """`finest` is the height, in cells, of digits that the blur must leave legible."""
    rng, image = canvas.rng, canvas.image
    image = image.rotate(rng.gauss(0, 2), Image.Resampling.BILINEAR, fillcolor=canvas.paper)
    blur = min(finest, 0.55) * canvas.side * rng.uniform(0.01, 0.125)
    stretch = rng.uniform(0.75, 1.33)
    image = image.filter(ImageFilter.GaussianBlur((blur * stretch, blur / stretch)))
    noise = np.random.default_rng(rng.getrandbits(32))
    ramp = np.linspace(-1, 1, image.width, dtype=np.float32)
    slope = ramp[:, None] * rng.gauss(0, 0.04) + ramp * rng.gauss(0, 0.04)
    if rng.random() < 0.1:
        slope += np.tanh(slope * 200 + rng.gauss(0, 3)) * rng.uniform(0, 0.15)
    exposure = rng.uniform(0.25, 0.9)
    cast = noise.uniform(0.85, 1, 3).astype(np.float32) * exposure
    grain = noise.standard_normal((*slope.shape, 1), np.float32) * rng.uniform(0.5, 7) * exposure
    lit = np.asarray(image) * (1 + slope[..., None]) * cast + grain + rng.uniform(0, 50)
    if rng.random() < 0.05:
        # Glare washes out one side, or all.
        glare = (rng.uniform(0.2, 0.6) + ramp * rng.gauss(0, 0.2)).clip(0, 0.75)
        lit += (255 - lit) * glare[:, None]
    image = Image.fromarray(lit.clip(0, 255).astype(np.uint8))
    if rng.random() < 0.4:
        image = image.filter(ImageFilter.UnsharpMask(rng.uniform(1, 3), rng.randint(50, 150), 0))
    return compressed(image, rng.randint(40, 92))


def compressed(image: Image.Image, quality: int) -> Image.Image:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=quality)
    return Image.open(file)


def cut_out(
    canvas: Canvas, image: Image.Image, error: float, share: float = 1
) -> tuple[Image.Image, View]:
    """The cell, or the `share` of it that starts at its top left corner."""
    shifts = [max(-0.12, min(0.12, canvas.rng.gauss(0, error))) for _ in range(4)]
    left, top = shifts[:2]
    right, bottom = (
        share + near * (1 - share) + far * share for near, far in zip(shifts, shifts[2:])
    )
    x0, y0, x1, y1 = (canvas.margin + edge * canvas.side for edge in (left, top, right, bottom))
    method = canvas.rng.choice((Image.Resampling.BILINEAR, Image.Resampling.BICUBIC))
    return image.resize((SIDE, SIDE), method, (x0, y0, x1, y1)), (left, top, right, bottom)
