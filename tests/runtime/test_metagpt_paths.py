import pytest


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("from metagpt.roles import Engineer", "metagpt.roles.Engineer"),
        ("import metagpt.tools.search", "metagpt.tools"),
    ],
)
def test_a_part_that_we_lack_is_named(configured, script, line, name):
    configured.write("script.py", line)
    assert f"{name} is a part of MetaGPT that agentbench does not provide" in script("script.py").stderr.str()


@pytest.mark.slow
def test_the_paths_exist_only_on_request_and_never_shadow_metagpt(configured):
    configured.write(
        "test_it.py", "from metagpt.schema import Task\ndef test_it(): assert Task(instruction='x').task_type == ''"
    )
    configured.run().assert_outcomes(errors=1)
    configured.run("-o", "agent_metagpt=true").assert_outcomes(passed=1)
    configured.write("program/metagpt/__init__.py", "print('the real one')")
    configured.write("program/script.py", "import metagpt")
    assert configured.cli("run", "program/script.py").outlines == ["the real one"]
