from agentbench.runtime import logger


def test_an_exception_is_logged_with_its_traceback(caplog):
    try:
        raise KeyError("{gone}")
    except KeyError:
        logger.exception("Step {} failed", 2)
    logger.critical("Stopping")
    assert [record.levelname for record in caplog.records] == ["ERROR", "ERROR", "CRITICAL"]
    assert (caplog.messages[0], caplog.messages[1].endswith("KeyError: '{gone}'")) == ("Step 2 failed", True)
