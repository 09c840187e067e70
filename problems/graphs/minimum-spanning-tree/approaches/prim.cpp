// Grows one tree from vertex 0, always by the lightest edge that leaves it. O(M log M).
#include <queue>
#include <vector>

#include "fast_io.hpp"

struct Exit {
    int to, weight, number;

    bool operator<(const Exit& other) const { return weight > other.weight; }  // lightest on top
};

int main() {
    rt::FastReader in;
    int n, m;
    in >> n >> m;
    std::vector<std::vector<Exit>> exits(n);
    for (int number = 0, a, b, weight; number < m; ++number) {
        in >> a >> b >> weight;
        exits[a].push_back({b, weight, number});
        exits[b].push_back({a, weight, number});
    }

    std::vector<bool> inside(n);
    std::vector<int> chosen;
    long long total = 0;
    std::priority_queue<Exit> frontier;
    for (frontier.push({0, 0, -1}); !frontier.empty();) {
        const Exit lightest = frontier.top();
        frontier.pop();
        if (inside[lightest.to]) continue;
        inside[lightest.to] = true;
        total += lightest.weight;
        if (lightest.to != 0) chosen.push_back(lightest.number);
        for (const Exit& next : exits[lightest.to]) {
            if (!inside[next.to]) frontier.push(next);
        }
    }
    rt::FastWriter out;
    out.line(total);
    out.line(chosen);
}
