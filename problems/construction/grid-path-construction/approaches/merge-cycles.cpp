// Knows nothing of the forbidden cases. Chooses two edges at every cell, and one at each end, by
// augmenting paths; without such a choice there is no path. That gives a path and some cycles,
// which are merged wherever two of them run side by side. Merging can get stuck, so it starts
// afresh from random choices, and takes 100 failures to mean NO.
#include <bits/stdc++.h>
using namespace std;

constexpr int kRight = 0, kDown = 1, kLeft = 2, kUp = 3;  // the opposite of d is d ^ 2

int n, m;
vector<array<bool, 4>> chosen;
vector<int> missing;  // edges that a cell still needs
mt19937 engine(1);

int neighbour(int cell, int d) {
    if (d == kRight) return cell % m + 1 < m ? cell + 1 : -1;
    if (d == kLeft) return cell % m > 0 ? cell - 1 : -1;
    if (d == kDown) return cell + m < n * m ? cell + m : -1;
    return cell >= m ? cell - m : -1;
}

void toggle(int cell, int d) {
    const int other = neighbour(cell, d);
    chosen[other][d ^ 2] = chosen[cell][d] = !chosen[cell][d];
    for (const int end : {cell, other}) missing[end] += chosen[cell][d] ? -1 : 1;
}

// Follows free and chosen edges in turn to another cell that needs an edge, and toggles them.
bool augment(int start) {
    vector<signed char> way_back(n * m, -1);
    vector<pair<int, bool>> queue{{start, false}};  // a cell, and whether to leave by a chosen edge
    for (size_t done = 0; done < queue.size(); ++done) {
        const auto [cell, by_chosen] = queue[done];
        if (by_chosen && missing[cell] > 0) {
            for (int at = cell; at != start; at = neighbour(at, way_back[at]))
                toggle(at, way_back[at]);
            return true;
        }
        for (int d = 0; d < 4; ++d) {
            const int next = neighbour(cell, d);
            if (next < 0 || next == start || way_back[next] >= 0 || chosen[cell][d] != by_chosen)
                continue;
            way_back[next] = d ^ 2;
            queue.emplace_back(next, !by_chosen);
        }
    }
    return false;
}

// Starts from straight lines, with some random gaps.
bool choose_edges(int s, int t, int gaps) {
    chosen.assign(n * m, {});
    missing.assign(n * m, 2);
    missing[s] = missing[t] = 1;
    const int d = engine() % 4;
    for (int cell = 0; cell < n * m; ++cell) {
        const int next = neighbour(cell, d);
        if (next >= 0 && missing[cell] && missing[next] &&
            static_cast<int>(engine() % (n * m)) >= gaps)
            toggle(cell, d);
    }
    for (int cell = 0; cell < n * m; ++cell) {
        while (missing[cell] > 0) {
            if (!augment(cell)) return false;
        }
    }
    return true;
}

// Returns whether a single piece is left.
bool merge_pieces() {
    vector<int> parent(n * m);
    iota(parent.begin(), parent.end(), 0);
    int pieces = n * m;
    const auto unite = [&](int a, int b) {
        while (parent[a] != a) a = parent[a] = parent[parent[a]];
        while (parent[b] != b) b = parent[b] = parent[parent[b]];
        parent[a] = b;
        pieces -= a != b;
        return a != b;
    };
    for (int cell = 0; cell < n * m; ++cell) {
        for (const int d : {kRight, kDown}) {
            if (chosen[cell][d]) unite(cell, neighbour(cell, d));
        }
    }
    for (int before = 0; before != pieces;) {
        before = pieces;
        for (int cell = 0; cell + m + 1 < n * m; ++cell) {
            const int opposite = cell + m + 1;
            const bool level = chosen[cell][kRight] && chosen[opposite][kLeft];
            const bool upright = chosen[cell][kDown] && chosen[opposite][kUp];
            if (cell % m == m - 1 || !(level || upright) || !unite(cell, opposite)) continue;
            for (const int d : {kRight, kDown}) {
                toggle(cell, d);
                toggle(opposite, d ^ 2);
            }
        }
    }
    return pieces == 1;
}

string answer(int s, int t) {
    for (int attempt = 0; attempt < 100 && choose_edges(s, t, attempt % 10); ++attempt) {
        if (!merge_pieces()) continue;
        string steps;
        for (int cell = s; cell != t;) {
            const int d =
                find(chosen[cell].begin(), chosen[cell].end(), true) - chosen[cell].begin();
            toggle(cell, d);
            steps += "RDLU"[d];
            cell = neighbour(cell, d);
        }
        return "YES\n" + steps;
    }
    return "NO";
}

int main() {
    int tests;
    cin >> tests;
    while (tests--) {
        int y1, x1, y2, x2;
        cin >> n >> m >> y1 >> x1 >> y2 >> x2;
        cout << answer((y1 - 1) * m + x1 - 1, (y2 - 1) * m + x2 - 1) << '\n';
    }
}
