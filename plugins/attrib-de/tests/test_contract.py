import pytest

import attrib


@pytest.mark.parametrize("check", attrib.plugin_checks("de"), ids=str)
def test_contract(check):
    check()
