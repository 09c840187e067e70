// Grid Puzzle I: a chosen cell is a unit of flow from its row to its column. O(n^3).
#include <bits/stdc++.h>

// BEGIN TEMPLATE max_flow.hpp
// Maximum flow and minimum cut in a directed graph on [0, n), with integer capacities. Loops and
// repeats are allowed; add an undirected edge once each way. The flow found may contain cycles.
// First-in first-out push-relabel with the gap and global relabelling heuristics: O(n^3 + nm) a
// call at worst, and usually a few dozen passes over the graph.

#include <algorithm>
#include <cassert>
#include <limits>
#include <numeric>
#include <utility>
#include <vector>

namespace rt {

template <class Capacity = long long>
class MaxFlow {
public:
    struct Edge {
        int from, to;
        Capacity capacity, flow;
    };

    explicit MaxFlow(int n) : n_(n) { assert(n >= 0); }

    // Returns the edge's index in edges().
    int add_edge(int from, int to, Capacity capacity) {
        assert(0 <= from && from < n_ && 0 <= to && to < n_ && capacity >= 0);
        edges_.push_back({from, to, capacity, 0});
        return static_cast<int>(edges_.size()) - 1;
    }

    const std::vector<Edge>& edges() const { return edges_; }

    // Changes no other edge: keeping the flow balanced is up to the caller.
    void change_edge(int index, Capacity capacity, Capacity new_flow) {
        assert(0 <= index && index < static_cast<int>(edges_.size()));
        assert(0 <= new_flow && new_flow <= capacity);
        edges_[index].capacity = capacity;
        edges_[index].flow = new_flow;
    }

    // Adds as much as it can, up to `limit`, to the flow so far. Returns how much it added.
    Capacity flow(int source, int sink, Capacity limit = std::numeric_limits<Capacity>::max()) {
        assert(0 <= source && source < n_ && 0 <= sink && sink < n_);
        assert(source != sink && limit >= 0);
        Network network(n_, edges_);
        std::vector<Capacity>& excess = network.excess;
        excess[source] = limit;
        for (int i = network.first[source]; i < network.first[source + 1]; ++i) {
            if (network.arcs[i].to != source) network.push(source, network.arcs[i]);
        }
        excess[source] = 0;
        network.drain_into(sink);
        const Capacity added = std::exchange(excess[sink], 0);
        network.drain_into(source);  // what found no way to the sink
        for (std::size_t i = 0; i < edges_.size(); ++i) {
            edges_[i].flow = network.arcs[network.backward[i]].room;
        }
        return added;
    }

    // Whether the source can still send flow to each vertex. After a maximum flow, the edges from
    // true to false are a minimum cut.
    std::vector<bool> min_cut(int source) const {
        assert(0 <= source && source < n_);
        const Network network(n_, edges_);
        std::vector<bool> reached(n_);
        reached[source] = true;
        for (std::vector<int> waiting{source}; !waiting.empty();) {
            const int vertex = waiting.back();
            waiting.pop_back();
            for (int i = network.first[vertex]; i < network.first[vertex + 1]; ++i) {
                const Arc& arc = network.arcs[i];
                if (arc.room == 0 || reached[arc.to]) continue;
                reached[arc.to] = true;
                waiting.push_back(arc.to);
            }
        }
        return reached;
    }

private:
    struct Arc {
        int to, reverse;
        Capacity room;
    };

    // The residual graph: the arcs from v are [first[v], first[v + 1]).
    struct Network {
        int n;
        std::vector<int> first;
        std::vector<int> backward;  // each edge's reverse arc
        std::vector<Arc> arcs;
        std::vector<Capacity> excess;
        std::vector<int> height;      // at most the distance to the target; n if there is no way
        std::vector<int> current;     // no earlier arc of the vertex leads downhill
        std::vector<int> population;  // of each height
        // For each height up to `top`, a linked list of the vertices that have stood there.
        std::vector<int> last_visit;
        std::vector<std::pair<int, int>> visits;
        int top = 0;

        Network(int vertices, const std::vector<Edge>& edges)
            : n(vertices), first(n + 1), backward(edges.size()), arcs(2 * edges.size()), excess(n) {
            for (const Edge& edge : edges) ++first[edge.from], ++first[edge.to];
            std::partial_sum(first.begin(), first.end(), first.begin());
            for (std::size_t i = edges.size(); i-- > 0;) {
                const Edge& edge = edges[i];
                const int there = --first[edge.from], back = backward[i] = --first[edge.to];
                arcs[there] = {edge.to, back, edge.capacity - edge.flow};
                arcs[back] = {edge.from, there, edge.flow};
            }
        }

        void push(int from, Arc& arc) {
            const Capacity amount = std::min(excess[from], arc.room);
            arc.room -= amount;
            arcs[arc.reverse].room += amount;
            excess[from] -= amount;
            excess[arc.to] += amount;
        }

        void set_height(int vertex, int level) {
            height[vertex] = level;
            if (level == n) return;
            top = std::max(top, level);
            ++population[level];
            visits.emplace_back(vertex, last_visit[level]);
            last_visit[level] = static_cast<int>(visits.size()) - 1;
        }

        // Makes the heights exact. Returns the vertices with excess to move, the farthest first.
        std::vector<int> relabel_all(int target) {
            height.assign(n, n);
            population.assign(n, 0);
            last_visit.assign(n, -1);
            visits.clear();
            current = first;
            top = 0;
            set_height(target, 0);
            std::vector<int> active;
            for (std::size_t head = 0; head < visits.size(); ++head) {
                const int vertex = visits[head].first;
                if (excess[vertex] > 0 && vertex != target) active.push_back(vertex);
                for (int i = first[vertex]; i < first[vertex + 1]; ++i) {
                    if (height[arcs[i].to] < n || arcs[arcs[i].reverse].room == 0) continue;
                    set_height(arcs[i].to, height[vertex] + 1);
                }
            }
            std::reverse(active.begin(), active.end());
            return active;
        }

        void relabel(int vertex) {
            const int level = height[vertex];
            if (--population[level] == 0) {  // a gap: nothing from here up can reach the target
                for (; top >= level; --top) {
                    population[top] = 0;
                    for (int& i = last_visit[top]; i != -1; i = visits[i].second) {
                        height[visits[i].first] = n;
                    }
                }
                return;
            }
            int lowest = n - 1, best = 0;
            for (int i = first[vertex]; i < first[vertex + 1]; ++i) {
                const int there = arcs[i].room > 0 ? height[arcs[i].to] : n;
                best = there < lowest ? i : best;
                lowest = std::min(lowest, there);
            }
            current[vertex] = best;
            set_height(vertex, lowest + 1);
        }

        // Moves all the excess that can get there to the target.
        void drain_into(int target) {
            const long long patience = n + static_cast<long long>(arcs.size()) / 2;
            long long work = 0;
            for (std::vector<int> active = relabel_all(target), next; !active.empty();) {
                for (const int vertex : active) {
                    while (excess[vertex] > 0 && height[vertex] < n) {
                        int i = current[vertex];
                        for (; i < first[vertex + 1]; ++i) {
                            Arc& arc = arcs[i];
                            if (arc.room == 0 || height[arc.to] >= height[vertex]) continue;
                            if (excess[arc.to] == 0 && arc.to != target) next.push_back(arc.to);
                            push(vertex, arc);
                            if (excess[vertex] == 0) break;
                        }
                        current[vertex] = i;
                        if (excess[vertex] == 0) break;
                        relabel(vertex);
                        work += 4 + first[vertex + 1] - first[vertex];
                    }
                }
                active.swap(next);
                next.clear();
                if (work > patience) {
                    active = relabel_all(target);
                    work = 0;
                }
            }
        }
    };

    int n_;
    std::vector<Edge> edges_;
};

}  // namespace rt
// END TEMPLATE
using namespace std;

int main() {
    int n;
    cin >> n;
    const int source = 2 * n, sink = source + 1;
    rt::MaxFlow<int> network(sink + 1);
    for (int cell = 0; cell < n * n; ++cell) network.add_edge(cell / n, n + cell % n, 1);
    int wanted = 0;  // by the rows and the columns together
    for (int line = 0; line < 2 * n; ++line) {
        int count;
        cin >> count;
        wanted += count;
        if (line < n) {
            network.add_edge(source, line, count);
        } else {
            network.add_edge(line, sink, count);
        }
    }
    if (2 * network.flow(source, sink) != wanted) {
        cout << "-1\n";
        return 0;
    }
    for (int cell = 0; cell < n * n; ++cell) {
        cout << (network.edges()[cell].flow == 1 ? 'X' : '.');
        if (cell % n == n - 1) cout << '\n';
    }
}
