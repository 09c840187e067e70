// Orders the vertices by when a search leaves them, then collects along reversed edges. O(N + M).
#include <vector>

#include "fast_io.hpp"

using Graph = std::vector<std::vector<int>>;

// Appends each unseen vertex in reach of start as the search leaves it. Uses up the edges.
void search(Graph& graph, int start, std::vector<bool>& seen, std::vector<int>& left) {
    std::vector<int> path = {start};
    seen[start] = true;
    while (!path.empty()) {
        std::vector<int>& unused = graph[path.back()];
        if (unused.empty()) {
            left.push_back(path.back());
            path.pop_back();
            continue;
        }
        if (!seen[unused.back()]) path.push_back(unused.back());
        seen[unused.back()] = true;
        unused.pop_back();
    }
}

int main() {
    rt::FastReader in;
    int n, m;
    in >> n >> m;
    Graph forward(n), backward(n);
    for (int edge = 0, from, to; edge < m; ++edge) {
        in >> from >> to;
        forward[from].push_back(to);
        backward[to].push_back(from);
    }

    std::vector<bool> seen(n), collected(n);
    std::vector<int> order;
    for (int vertex = 0; vertex < n; ++vertex) {
        if (!seen[vertex]) search(forward, vertex, seen, order);
    }
    std::vector<std::vector<int>> groups;
    for (auto vertex = order.rbegin(); vertex != order.rend(); ++vertex) {
        if (!collected[*vertex]) search(backward, *vertex, collected, groups.emplace_back());
    }
    rt::FastWriter out;
    out.line(groups.size());
    for (const auto& group : groups) out.line(group.size(), group);
}
