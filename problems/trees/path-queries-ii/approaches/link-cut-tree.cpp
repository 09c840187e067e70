// A link-cut tree: the tree is cut into paths that follow the questions, each kept as a splay tree
// by depth. O((n + q) log n).
#include <bits/stdc++.h>

#include "adjacency.hpp"
#include "euler_tour.hpp"
#include "fast_io.hpp"
using namespace std;

struct Node {
    int up = 0;  // for the root of a splay tree, the vertex above its path
    int child[2] = {0, 0};
    int value = 0, best = 0;
};
vector<Node> node;  // 0 is no vertex

bool is_splay_root(int v) {
    return node[node[v].up].child[0] != v && node[node[v].up].child[1] != v;
}
int side(int v) { return node[node[v].up].child[1] == v; }

void pull(int v) {
    node[v].best = max({node[v].value, node[node[v].child[0]].best, node[node[v].child[1]].best});
}

void lift(int v) {
    const int above = node[v].up, way = side(v), inner = node[v].child[!way];
    if (!is_splay_root(above)) node[node[above].up].child[side(above)] = v;
    node[v].up = exchange(node[above].up, v);
    node[v].child[!way] = above;
    node[above].child[way] = inner;
    if (inner != 0) node[inner].up = above;
    pull(above);
}

void splay(int v) {
    for (; !is_splay_root(v); lift(v)) {
        const int above = node[v].up;
        if (!is_splay_root(above)) lift(side(v) == side(above) ? above : v);
    }
    pull(v);
}

// Makes the root's path end at v. Returns the largest value between its old end and v.
int expose(int v) {
    int best = 0;
    for (int below = 0; v != 0; below = v, v = node[v].up) {
        splay(v);
        best = max({node[v].value, node[node[v].child[1]].best, node[below].best});
        node[v].child[1] = below;
        pull(v);
    }
    return best;
}

int main() {
    rt::FastReader in;
    int n, q;
    in >> n >> q;
    node.resize(n + 1);
    for (int v = 1; v <= n; ++v) node[v].best = node[v].value = in.read();
    vector<pair<int, int>> edges(n - 1);
    for (auto& edge : edges) edge = {in.read() - 1, in.read() - 1};
    const rt::EulerTour tour = rt::euler_tour(rt::undirected_graph(n, edges));
    for (int v = 1; v <= n; ++v) node[v].up = tour.parent[v - 1] + 1;
    while (q--) {
        int type, a, b;
        in >> type >> a >> b;
        if (type == 1) {
            node[a].value = b;
            splay(a);
        } else {
            expose(a);
            cout << expose(b) << '\n';
        }
    }
}
