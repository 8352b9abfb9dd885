"""One person with one pen or pencil, writing on a canvas."""

import numpy as np
from PIL import Image, ImageDraw

import strokes
import typefaces
from canvas import Canvas, Colour, Point, luma, mix
from strokes import Form

Recordings = dict[int, list[Form]]

# Strokes are drawn this many times too large, and then shrunk to smooth them.
FINE = 3
INKS = [(20, 20, 25), (70, 70, 75), (70, 70, 75), (20, 35, 140), (30, 60, 190), (180, 30, 40)]


class Hand:
    def __init__(self, canvas: Canvas, recordings: Recordings) -> None:
        rng = canvas.rng
        self.canvas, self.recordings = canvas, recordings
        self.noise = np.random.default_rng(rng.getrandbits(32))
        self.slant = rng.gauss(0.06, 0.13)
        self.breadth = rng.uniform(0.7, 1.2)
        self.nib = rng.triangular(0.016, 0.085, 0.035)
        self.grain = rng.choice((0.05, 0.1, rng.uniform(0.1, 0.35)))
        colour = rng.choice(INKS) if rng.random() < 0.93 else mix(canvas.hue(), (0, 0, 0), 0.5)
        self.ink = mix(colour, canvas.paper, rng.random() ** 2 * 0.5)
        if luma(canvas.paper) - luma(self.ink) < 55:
            self.ink = INKS[0]

    def write(self, digit: int, height: float, at: Point, ink: Colour, widest: float = 0.8) -> None:
        rng, source = self.canvas.rng, self.canvas.rng.random()
        if source < 0.08 and height > 0.3:
            pixels = round(height * self.canvas.side / 3) * 3
            self.canvas.glyph(typefaces.choose_script(rng), digit, pixels, at, ink)
            return
        is_real = source < 0.6
        form = (
            rng.choice(self.recordings[digit]) if is_real else strokes.invented(self.noise, digit)
        )
        form = strokes.centred(self.bent(form))
        width = 2 * max(stroke[:, 0].max() for stroke in form) * height
        squeeze = min(1, widest / max(width, 0.01))
        placed = [stroke * (height * squeeze, height) + at for stroke in form]
        self.trace(placed, ink, min(self.nib, height / 6.5))

    def bent(self, form: Form) -> Form:
        """No two digits of one hand are quite alike."""
        noise = self.noise
        lean = np.array([[self.breadth, noise.normal(0, 0.08)], [-self.slant, 1]])
        waves, phases = noise.normal(0, 3, (2, 2)), noise.uniform(0, 7, 2)
        return [(stroke + 0.04 * np.sin(stroke @ waves + phases)) @ lean for stroke in form]

    def trace(self, form: Form, ink: Colour, nib: float) -> None:
        canvas, rng = self.canvas, self.canvas.rng
        mask = Image.new("L", (canvas.image.width * FINE,) * 2)
        draw = ImageDraw.Draw(mask)
        # Some people go over a digit twice.
        for again in range(2 if rng.random() < 0.06 else 1):
            for stroke in form:
                stroke = stroke + again * self.noise.normal(0, nib * 0.6, 2)
                points = (canvas.margin + stroke * canvas.side) * FINE
                width = max(2, round(nib * canvas.side * FINE * rng.uniform(0.85, 1.15)))
                draw.line(points.ravel().tolist(), 255, width, "curve")
        cover = np.asarray(mask.reduce(FINE), np.float32)
        pressure = Image.fromarray(self.noise.uniform(0.6, 1.2, (5, 5)).astype(np.float32))
        cover = cover * np.asarray(pressure.resize(canvas.image.size, Image.Resampling.BILINEAR))
        cover *= 1 + self.grain * self.noise.standard_normal(cover.shape, np.float32)
        canvas.image.paste(ink, (0, 0), Image.fromarray(cover.clip(0, 255).astype(np.uint8)))

    def cross_out(self, at: Point, height: float, is_thorough: bool) -> None:
        """A slash or a cross, or else a scribble."""
        rng = self.canvas.rng
        if is_thorough:
            turns = rng.randint(6, 13)
            zigzag = np.array([((-1) ** n * 0.4, n / (turns - 1) - 0.5) for n in range(turns)])
            form = [zigzag[:, :: rng.choice((1, -1))]]
        else:
            slashes = [np.array([(0.55, -0.5), (-0.55, 0.5)]), np.array([(-0.5, -0.5), (0.5, 0.5)])]
            form = rng.sample(slashes, rng.randint(1, 2))
        placed = [
            (stroke + self.noise.normal(0, 0.07, stroke.shape)) * height + at for stroke in form
        ]
        self.trace(placed, self.ink, min(self.nib, height / 6.5))
