"""Rebuilds assets/sounds and the example mods' sounds. Run `python3 -m sounds` in assets/source."""

import importlib
import pkgutil
import sys
from pathlib import Path

from . import blasts, cues, examples, master, menus, mods, monsters, shots, weapons, wizards

ASSETS = Path(__file__).resolve().parents[2]

# The mix: each file's recipe, and the level in dBFS of its loudest tenth of a second.
SOUNDS = {
    "rocket": (blasts.rocket, -15),
    "explosion": (blasts.explosion, -9.5),
    "small-explosion": (blasts.small_explosion, -14),
    "barrel-burst": (blasts.barrel_burst, -8.5),
    "crate-splinters": (blasts.crate_splinters, -17),
    "dummy-burst": (blasts.dummy_burst, -16),
    "knock": (blasts.knock, -21),
    "bolt": (weapons.bolt, -19),
    "wand": (weapons.wand, -26),
    "lance": (weapons.lance, -16),
    "orb": (weapons.orb, -18),
    "skull": (weapons.skull, -18),
    "cluster": (weapons.cluster, -15),
    "lightning": (weapons.lightning, -15),
    "frost": (weapons.frost, -20),
    "breath": (weapons.breath, -23),
    "mine": (weapons.mine, -18),
    "well": (weapons.well, -15),
    "ward": (weapons.ward, -20),
    "fizzle": (shots.fizzle, -33),
    "bounce": (shots.bounce, -24),
    "reflect": (shots.reflect, -19),
    "lance-shatter": (shots.lance_shatter, -21),
    "ice-shatter": (shots.ice_shatter, -22),
    "ward-shatter": (shots.ward_shatter, -18),
    "orb-pop": (shots.orb_pop, -20),
    "skull-burst": (shots.skull_burst, -13),
    "rune-burst": (shots.rune_burst, -11),
    "vortex": (shots.vortex, -20),
    "well-collapse": (shots.well_collapse, -11),
    "blown-apart": (wizards.blown_apart, -14),
    "burnt": (wizards.burnt, -14),
    "fallen": (wizards.fallen, -17),
    "frozen": (wizards.frozen, -15),
    "zapped": (wizards.zapped, -17),
    "sparkle": (wizards.sparkle, -20),
    "summon": (wizards.summon, -20),
    "dash": (wizards.dash, -20),
    "teleport": (wizards.teleport, -20),
    "jump": (wizards.jump, -18),
    "hurt": (wizards.hurt, -16),
    "sizzle": (wizards.sizzle, -24),
    "revive": (wizards.revive, -17),
    "storm": (wizards.storm, -21),
    "portal": (monsters.portal, -21),
    "imp-lunge": (monsters.imp_lunge, -22),
    "imp-death": (monsters.imp_death, -20),
    "hexer-cast": (monsters.hexer_cast, -20),
    "hexer-death": (monsters.hexer_death, -18),
    "golem-roar": (monsters.golem_roar, -14),
    "golem-crash": (monsters.golem_crash, -11),
    "golem-death": (monsters.golem_death, -12),
    "clang": (monsters.clang, -22),
    "bloater-swell": (monsters.bloater_swell, -18),
    "bloater-death": (monsters.bloater_death, -12),
    "lich-cast": (monsters.lich_cast, -15),
    "lich-death": (monsters.lich_death, -9.5),
    "eruption": (monsters.eruption, -14),
    "monster-hurt": (monsters.monster_hurt, -27),
    "hit-confirm": (cues.hit_confirm, -24),
    "kill": (cues.kill, -17),
    "weapon-pickup": (cues.weapon_pickup, -19),
    "rune-pickup": (cues.rune_pickup, -19),
    "weapon-swap": (cues.weapon_swap, -25),
    "countdown": (cues.countdown, -20),
    "fight": (cues.fight, -15),
    "victory": (cues.victory, -16),
    "defeat": (cues.defeat, -17),
    "pause": (cues.pause, -26),
    "wave": (cues.wave, -15),
    "wave-cleared": (cues.wave_cleared, -17),
    "menu-move": (menus.move, -30),
    "menu-select": (menus.select, -24),
    "menu-back": (menus.back, -25),
    "join": (menus.join, -20),
}

# The same for the example mods. Each has one sound, named after it.
MOD_SOUNDS = {
    "boomerang": (mods.boomerang, -19),
    "sticky": (mods.sticky, -18),
    "turret": (mods.turret, -21),
    "swap": (mods.swap, -19),
    "meteor": (mods.meteor, -18),
}


def _write(folder, name, recipe, level):
    folder.mkdir(parents=True, exist_ok=True)
    master.save(master.finish(recipe(), level), folder / f"{name}.wav")


def main():
    """Write every sound, or only the SOUNDS of the files that the command line names."""
    everything = [each.name for each in pkgutil.iter_modules([str(Path(__file__).parent)])
                  if each.name not in ("__main__", "examples")]
    for file in sys.argv[1:] or everything:
        module = importlib.import_module(f".{Path(file).stem}", __package__)
        for name, (recipe, level) in getattr(module, "SOUNDS", {}).items():
            _write(ASSETS / "sounds", name, recipe, level)
    if sys.argv[1:]:
        return
    for name, (recipe, level) in SOUNDS.items():
        _write(ASSETS / "sounds", name, recipe, level)
    for name, (recipe, level) in MOD_SOUNDS.items():
        _write(ASSETS / "mods" / name / "sounds", name, recipe, level)
    examples.write_all(ASSETS / "mods", _write)


if __name__ == "__main__":
    main()
