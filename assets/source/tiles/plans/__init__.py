"""Every arena's plan, by the name that the game knows it by."""

from . import crypt, forge, foundry, library, orrery, ossuary, proving_ground, starter

PLANS = {
    "crypt": crypt.PLAN, "library": library.PLAN, "forge": forge.PLAN, "orrery": orrery.PLAN,
    "ossuary": ossuary.PLAN, "foundry": foundry.PLAN, "range": proving_ground.PLAN,
}
STARTER = starter.PLAN
