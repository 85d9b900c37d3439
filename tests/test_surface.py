"""What a release offers keeps working in every later one."""

from pathlib import Path

from tests.support.surface import surface


async def test_no_part_of_the_public_surface_goes_away_or_goes_unrecorded(server):
    recorded = set((Path(__file__).parent / "surface.txt").read_text(encoding="utf-8").splitlines())
    offered = set(surface(server.bot))
    assert sorted(recorded - offered) == [], "These were released, and must stay."
    assert sorted(offered - recorded) == [], "Record additions as tests/support/surface.py says."
