from dataclasses import replace

from scipy.cluster.hierarchy import fcluster

import attrib


def test_works_cluster_by_author_and_zeta_finds_a_habit(writers):
    known = [replace(each, text=each.text + " Forsooth." * (each.author == "writer1")) for each in writers.documents(3)]
    found = attrib.explore(known, lang="en")
    clusters = fcluster(found.tree, 3, "maxclust")
    assert len({(point.label, cluster) for point, cluster in zip(found.points, clusters, strict=True)}) == 3
    assert (found.keywords[1].preferred[0].word, found.keywords[1].preferred[0].zeta) == ("forsooth", 1)
    assert "forsooth" in [each.word for each in found.keywords[0].avoided]
    assert [profile.network for profile in found.profiles] == ["comment", "conjunction", "modality"]
