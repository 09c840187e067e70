// Wrong: Tarjan's algorithm without the test that an edge leads to a vertex still on the stack.
#include <vector>

#include "fast_io.hpp"

struct Search {
    std::vector<std::vector<int>> graph, components;
    std::vector<int> entered, open;
    int clock = 0;

    // Returns the earliest entry time that the subtree's edges lead to.
    int visit(int vertex) {
        int low = entered[vertex] = ++clock;
        const std::size_t place = open.size();
        open.push_back(vertex);
        for (const int to : graph[vertex]) {
            const int reached = entered[to] == 0 ? visit(to) : entered[to];
            if (reached < low) low = reached;
        }
        if (low == entered[vertex]) {
            components.emplace_back(open.begin() + place, open.end());
            open.resize(place);
        }
        return low;
    }
};

int main() {
    rt::FastReader in;
    const int n = in.read();
    Search search;
    search.graph.resize(n);
    search.entered.resize(n);
    for (int edges = in.read(), from; edges > 0; --edges) {
        in >> from;
        search.graph[from].push_back(in.read());
    }
    for (int vertex = 0; vertex < n; ++vertex) {
        if (search.entered[vertex] == 0) search.visit(vertex);
    }
    rt::FastWriter out;
    out.line(search.components.size());
    for (auto last = search.components.rbegin(); last != search.components.rend(); ++last) {
        out.line(last->size(), *last);
    }
}
