// Too slow: a component is what one vertex both reaches and is reached from. O(N (N + M)).
#include <vector>

#include "fast_io.hpp"

using Graph = std::vector<std::vector<int>>;

// Lists the vertices in reach of start, and marks them with start.
std::vector<int> reach(const Graph& graph, int start, std::vector<int>& mark) {
    std::vector<int> found = {mark[start] = start};
    for (std::size_t head = 0; head < found.size(); ++head) {
        for (const int to : graph[found[head]]) {
            if (mark[to] != start) found.push_back(to);
            mark[to] = start;
        }
    }
    return found;
}

int main() {
    rt::FastReader in;
    const int n = in.read();
    Graph forward(n), backward(n);
    for (int edges = in.read(), from, to; edges > 0; --edges) {
        in >> from >> to;
        forward[from].push_back(to);
        backward[to].push_back(from);
    }

    // An edge between components leads to one with more ancestors.
    std::vector<std::vector<std::vector<int>>> by_ancestors(n + 1);
    std::vector<int> below(n, -1), above(n, -1);
    std::vector<bool> placed(n);
    int count = 0;
    for (int start = 0; start < n; ++start) {
        if (placed[start]) continue;
        ++count;
        std::vector<int>& members =
            by_ancestors[reach(backward, start, above).size()].emplace_back();
        for (const int vertex : reach(forward, start, below)) {
            if (above[vertex] != start) continue;
            members.push_back(vertex);
            placed[vertex] = true;
        }
    }
    rt::FastWriter out;
    out.line(count);
    for (const auto& level : by_ancestors) {
        for (const auto& members : level) out.line(members.size(), members);
    }
}
