from typing import get_args

import pytest

from reno_memos.errors import InputError
from reno_memos.knowledge.names import Resolver
from reno_memos.knowledge.records import RelationName
from reno_memos.knowledge.registry import load_registry
from reno_memos.yaml_files import registry_file

ROADS = "type: department\nentities:\n- {id: roads, name: Roads, aliases: [RD]}\n"


@pytest.fixture
def folder(tmp_path):
    def write(name, entities, never_merge=""):
        (tmp_path / name / "entities").mkdir(parents=True)
        (tmp_path / name / "entities" / "all.yaml").write_text(entities)
        (tmp_path / name / "never_merge.yaml").write_text(never_merge)
        return tmp_path / name

    return write


def test_the_shipped_registry_is_whole(registry):
    assert [kind.name for kind in registry.relation_types] == list(get_args(RelationName))
    assert all(entity.role for entity in registry.entities if entity.type == "person")
    assert not any("’" in entity.name for entity in registry.entities)
    listed = registry_file("linking.yaml")
    assert {*listed["background"], *listed["programs"]} <= {entity.id for entity in registry.entities}


@pytest.mark.parametrize(
    ("entities", "never_merge", "message"),
    [
        (ROADS + "- {id: roads, name: Lanes}", "", r"entry 2 \(roads\): duplicate id"),
        (ROADS + "- {id: rides, name: Rides, aliases: [rd]}", "", "claimed twice: by rides"),
        (ROADS + "- {id: rides, name: Rides, shared_aliases: [RD]}", "", "claimed twice"),
        (ROADS + "- {id: rides, name: Rides, parent: nobody}", "", "no entity has the id nobody"),
        (ROADS + "- {id: rides, name: Rides, type: animal}", "", "type is 'animal'"),
        (ROADS + "- {id: rides, name: Rides, alias: [R]}", "", "alias is"),
        (ROADS + "- {id: rides}", "", "lacks its name"),
        (ROADS + "- just words", "", "entry 2"),
        (ROADS, "pairs: [{a: RD, b: Roads Department}]", "both resolve to Roads"),
        (ROADS, "pairs: [{a: RD, b: Rivers}]", '"Rivers" does not name one entity'),
        ("entities: [", "", "not valid YAML"),
        ("entities: 3", "", "is not a list"),
        ("entites: []", "", "unknown key"),
        ("format: 2", "", "Upgrade"),
    ],
)
def test_faults(folder, entities, never_merge, message):
    with pytest.raises(InputError, match=message) as raised:
        load_registry([folder("one", entities, never_merge)])
    (fault,) = raised.value.faults
    assert fault.file.endswith(".yaml") and fault.place and fault.cure


def test_all_faults_come_at_once(folder):
    entities = ROADS + "- {id: roads, name: Lanes}\n- {id: rides, name: Rides, aliases: [RD]}"
    with pytest.raises(InputError) as raised:
        load_registry([folder("one", entities, "format: 7")])
    assert len(raised.value.faults) == 3


def test_a_later_folder_renames_and_adds(folder):
    later = folder("two", "entities: [{id: roads, name: Streets}]\nsame_as: [{name: Tarmac, entity: roads}]")
    registry = load_registry([folder("one", ROADS), later])
    resolver = Resolver(registry.entities, registry.aliases, registry.never_merge)
    assert {resolver.resolve(name).name for name in ("Roads", "RD", "Tarmac")} == {"Streets"}
