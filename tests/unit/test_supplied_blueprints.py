"""A blueprint is ours only for as long as nobody touches it."""

from custom_components.justai_display.supplied_blueprints import copy_blueprints

NAMES = ("untouched", "edited", "deleted", "copied")


def test_an_update_reaches_only_what_is_untouched(tmp_path):
    ours, folder, supplied = tmp_path / "ours", tmp_path / "theirs", {}

    def release(text, names):
        for name in names:
            (ours / f"{name}.yaml").write_text(text)
        copy_blueprints(ours, folder, supplied)

    ours.mkdir()
    folder.mkdir()
    (folder / "copied.yaml").write_text("from before")
    release("first", NAMES)
    (folder / "edited.yaml").write_text("mine")
    (folder / "deleted.yaml").unlink()
    release("second", [*NAMES, "new"])
    release("third", [*NAMES, "new"])

    found = {file.stem: file.read_text() for file in folder.iterdir()}
    assert found == {
        "untouched": "third",
        "edited": "mine",
        "copied": "from before",
        "new": "third",
    }
