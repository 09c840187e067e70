// Sweeps the preorder with a 1 at the latest place of each color. O(n log n).
#include <bits/stdc++.h>

#include "adjacency.hpp"
#include "euler_tour.hpp"
#include "fast_io.hpp"
#include "fenwick.hpp"
using namespace std;

int main() {
    rt::FastReader in;
    const int n = in.read();
    const vector<int> color = in.read_vector(n);
    vector<pair<int, int>> edges(n - 1), by_color(n);
    for (auto& edge : edges) edge = {in.read() - 1, in.read() - 1};
    const rt::EulerTour tour = rt::euler_tour(rt::undirected_graph(n, edges));
    for (int v = 0; v < n; ++v) by_color[v] = {color[v], tour.begin[v]};
    sort(by_color.begin(), by_color.end());
    vector<int> earlier(n, -1), answer(n);  // the previous place with the same color
    for (int i = 1; i < n; ++i) {
        if (by_color[i - 1].first == by_color[i].first)
            earlier[by_color[i].second] = by_color[i - 1].second;
    }
    rt::Fenwick<int> latest(n);
    for (int place = 0; place < n; ++place) {
        latest.add(place, 1);
        if (earlier[place] != -1) latest.add(earlier[place], -1);
        for (int v = tour.preorder[place]; v != -1 && tour.end[v] == place + 1;
             v = tour.parent[v]) {
            answer[v] = latest.sum(tour.begin[v], tour.end[v]);
        }
    }
    for (const int colors : answer) cout << colors << '\n';
}
