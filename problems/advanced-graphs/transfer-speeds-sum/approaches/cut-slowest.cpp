// Cuts the cables from the slowest up. Both sides are explored in step, and the one that ends first
// becomes a new component. O(n log n).
#include <bits/stdc++.h>

#include "adjacency.hpp"
#include "fast_io.hpp"
using namespace std;

struct Search {
    vector<pair<int, int>> found;  // computer and parent
    size_t done = 0;
    int tried = 0;
};

int main() {
    rt::FastReader in;
    const int n = in.read();
    vector<tuple<int, int, int>> cables(n - 1);
    for (auto& [speed, a, b] : cables) in >> a >> b >> speed;
    sort(cables.rbegin(), cables.rend());
    // Each list has its slowest cable last, so a cut only shortens it.
    const rt::Adjacency<> tree(n + 1, [&](auto add) {
        for (const auto& cable : cables) {
            add(get<1>(cable), get<2>(cable));
            add(get<2>(cable), get<1>(cable));
        }
    });
    vector<int> uncut(n + 1), part(n + 1), members = {n};
    for (int v = 1; v <= n; ++v) uncut[v] = tree[v].size();
    const auto step = [&](Search& side) {
        const auto [v, parent] = side.found[side.done];
        if (side.tried == uncut[v]) {
            side.tried = 0;
            return ++side.done < side.found.size();
        }
        const int to = tree[v][side.tried++];
        if (to != parent) side.found.emplace_back(to, v);
        return true;
    };
    long long total = 0;
    Search sides[2];
    for (; !cables.empty(); cables.pop_back()) {
        const auto [speed, a, b] = cables.back();
        --uncut[a], --uncut[b];
        sides[0].found = {{a, 0}};
        sides[1].found = {{b, 0}};
        for (Search& side : sides) side.done = side.tried = 0;
        int turn = 0;
        while (step(sides[turn])) turn = 1 - turn;
        const int smaller = sides[turn].found.size();
        members[part[a]] -= smaller;
        total += 1LL * speed * smaller * members[part[a]];
        for (const auto& entry : sides[turn].found) part[entry.first] = members.size();
        members.push_back(smaller);
    }
    cout << total << '\n';
}
