"""Simulated webcam frames of a class that holds up answer cards, and OpenCV's reading of them."""

import math
import random
import time
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
from cv2.typing import MatLike

Answers = dict[int, str]

WIDTH, HEIGHT = 1280, 720
# The scene is drawn this many times larger, and then shrunk, as a sensor averages its light.
OVERSAMPLING = 2
FOCAL_PIXELS = WIDTH / 2 / math.tan(math.radians(70 / 2))
# In millimetres, as the card is once it has been folded.
CARD_SIDE, MARGIN = 210, 25
# Each row of desks: its distance in metres, its height in the frame, and its pupils.
ROWS = [(7.0, 140, 7), (6.0, 210, 7), (5.0, 290, 6), (4.0, 390, 6), (2.5, 550, 4)]
DICTIONARY = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_100)
CARDS = range(1, 61)


def marker_of(card: int) -> int:
    return 0 if card == 17 else card


def furnished_room(rng: random.Random) -> MatLike:
    """Posters, window frames, heads and writing, whose edges a detector must pass over."""
    room = np.full((HEIGHT * OVERSAMPLING, WIDTH * OVERSAMPLING), rng.randint(90, 190), np.uint8)
    for _ in range(30):
        for thing in ("poster", "frame", "panes", "head", "writing"):
            left, top = rng.randrange(room.shape[1]), rng.randrange(room.shape[0])
            wide, tall, shade = rng.randint(20, 260), rng.randint(20, 260), (rng.randint(15, 240),)
            if thing == "head":
                cv2.circle(room, (left, top), wide // 2, shade, cv2.FILLED)
            elif thing == "writing":
                cv2.putText(room, "Homework: p. 48", (left, top), cv2.FONT_HERSHEY_SIMPLEX, wide / 100, shade, 3)
            elif thing == "panes":
                for step in range(4):
                    across, down = left + step * wide // 3, top + step * tall // 3
                    cv2.line(room, (across, top), (across, top + tall), (25,), 4)
                    cv2.line(room, (left, down), (left + wide, down), (25,), 4)
            else:
                cv2.rectangle(room, (left, top, wide, tall), shade, cv2.FILLED if thing == "poster" else 8)
    return room


def lit_card(rng: random.Random, card: int, answer: str, metres: float) -> MatLike:
    marker = cv2.aruco.generateImageMarker(DICTIONARY, marker_of(card), CARD_SIDE - 2 * MARGIN)
    paper = np.pad(np.rot90(marker, "ABCD".index(answer)), MARGIN, constant_values=255)
    light = rng.uniform(0.5, 1) * np.linspace(rng.uniform(0.75, 1), 1, CARD_SIDE)
    # The blur stands in for the averaging that shrinking a far card would need.
    return cv2.GaussianBlur(((30 + paper * 0.8) * light).astype(np.uint8), (0, 0), metres / 6)


def corners_in_view(rng: random.Random, centre: complex, metres: float) -> list[tuple[float, float]]:
    """Of a card that is turned up to 30 degrees aside, and tipped and tilted up to 20."""
    aside, tipped, tilted = (math.radians(rng.uniform(-most, most)) for most in (30, 20, 20))
    corners = []
    for corner in (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j):
        point = corner * CARD_SIDE / 2000 * complex(math.cos(tilted), math.sin(tilted))
        depth = metres + point.real * math.sin(aside) + point.imag * math.sin(tipped)
        flat = complex(point.real * math.cos(aside), point.imag * math.cos(tipped))
        pixel = (centre + flat * FOCAL_PIXELS / depth) * OVERSAMPLING
        corners.append((pixel.real, pixel.imag))
    return corners


def seats(rng: random.Random) -> Iterator[tuple[complex, float]]:
    for metres, height, pupils in ROWS:
        for seat in range(pupils):
            yield complex(WIDTH * (seat + 0.5) / pupils + rng.uniform(-35, 35), height), metres


def frame(seed: int) -> tuple[MatLike, Answers]:
    """In every fifth frame the cards are down."""
    rng = random.Random(seed)
    room, answers = furnished_room(rng), {}
    square = np.array([(0, 0), (CARD_SIDE, 0), (CARD_SIDE, CARD_SIDE), (0, CARD_SIDE)], np.float32)
    held = [] if seed % 5 == 4 else rng.sample(CARDS, len(CARDS))
    for card, (centre, metres) in zip(held, seats(rng), strict=False):
        answers[card] = rng.choice("ABCD")
        view = cv2.getPerspectiveTransform(square, np.array(corners_in_view(rng, centre, metres), np.float32))
        paper = lit_card(rng, card, answers[card], metres)
        cv2.warpPerspective(paper, view, room.shape[::-1], room, borderMode=cv2.BORDER_TRANSPARENT)
    sensed = cv2.resize(room, (WIDTH, HEIGHT), interpolation=cv2.INTER_AREA)
    soft = cv2.GaussianBlur(sensed, (0, 0), rng.uniform(0.5, 0.9))
    noise = np.random.default_rng(seed).normal(0, rng.uniform(2, 6), soft.shape)
    return (soft + noise).clip(0, 255).astype(np.uint8), answers


def as_seen(picture: MatLike, kind: str, seed: int) -> MatLike:
    """A dim frame is darkened to 30%, and has further noise with a standard deviation of 3."""
    if kind == "dim":
        noise = np.random.default_rng([seed, 1]).normal(0, 3, picture.shape)
        return np.clip(picture.astype(np.float64) * 0.3 + noise, 0, 255).astype(np.uint8)
    return cv2.flip(picture, 1) if kind == "mirrored" else picture


def write(folder: Path, count: int, kind: str) -> dict[Path, Answers]:
    folder.mkdir(exist_ok=True)
    truth = {}
    for seed in range(count):
        path = folder / f"{seed:03}.jpg"
        picture, truth[path] = frame(seed)
        cv2.imwrite(
            str(path), cv2.cvtColor(as_seen(picture, kind, seed), cv2.COLOR_GRAY2BGR), [cv2.IMWRITE_JPEG_QUALITY, 75]
        )
    return truth


def read_with_opencv(paths: list[Path]) -> tuple[list[Answers], float]:
    """With its usual settings, on one thread. The seconds include decoding each file."""
    cv2.setNumThreads(1)
    detector, card_of = cv2.aruco.ArucoDetector(DICTIONARY), {marker_of(card): card for card in CARDS}
    start, frames = time.perf_counter(), []
    for path in paths:
        picture = cv2.imread(str(path), cv2.IMREAD_GRAYSCALE)
        assert picture is not None
        outlines, markers, _ = detector.detectMarkers(picture)
        answers = {}
        for outline, marker in zip(outlines, np.ravel(markers), strict=False):
            across, down = outline[0][1] - outline[0][0]
            if int(marker) in card_of:
                answers[card_of[int(marker)]] = "ABCD"[round(math.atan2(-down, across) / (math.pi / 2)) % 4]
        frames.append(answers)
    return frames, time.perf_counter() - start
