"""Rebuilds assets/sounds. Run `python3 -m sounds` in assets/source."""

from pathlib import Path

from . import blasts, cues, master, wizards

OUTPUT = Path(__file__).resolve().parents[2] / "sounds"

# The mix: each file's recipe, and the level in dBFS of its loudest tenth of a second.
SOUNDS = {
    "rocket": (blasts.rocket, -15),
    "explosion": (blasts.explosion, -9.5),
    "barrel-burst": (blasts.barrel_burst, -8.5),
    "crate-splinters": (blasts.crate_splinters, -17),
    "knock": (blasts.knock, -21),
    "blown-apart": (wizards.blown_apart, -14),
    "burnt": (wizards.burnt, -14),
    "fallen": (wizards.fallen, -17),
    "sparkle": (wizards.sparkle, -20),
    "summon": (wizards.summon, -20),
    "dash": (wizards.dash, -20),
    "hurt": (wizards.hurt, -16),
    "sizzle": (wizards.sizzle, -24),
    "hit-confirm": (cues.hit_confirm, -24),
    "kill": (cues.kill, -17),
    "countdown": (cues.countdown, -20),
    "fight": (cues.fight, -15),
    "victory": (cues.victory, -16),
    "defeat": (cues.defeat, -17),
    "pause": (cues.pause, -26),
}


def main():
    """Write every sound."""
    OUTPUT.mkdir(exist_ok=True)
    for name, (recipe, level) in SOUNDS.items():
        master.save(master.finish(recipe(), level), OUTPUT / f"{name}.wav")


if __name__ == "__main__":
    main()
