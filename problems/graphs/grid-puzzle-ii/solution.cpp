// Grid Puzzle II: a cheapest flow from rows to columns, where a cell costs what it lacks of 1000.
#include <bits/stdc++.h>

// BEGIN TEMPLATE min_cost_flow.hpp
// The cheapest flow in a directed graph on [0, n), with integer capacities and costs. No cost may
// be negative; loops and repeats are allowed. The total cost must fit in a long long, and n times
// the largest cost must stay below 2^60.
// slope() follows successive shortest paths: O(F (n + m) log m) for a flow of F. So does flow(),
// for sqrt(n) paths. If more are needed it starts over with the network simplex method, which has
// no such bound but in practice costs about as much as a few times sqrt(n) paths.

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>
#include <vector>

namespace rt {

class MinCostFlow {
public:
    struct Edge {
        int from, to;
        long long capacity, cost, flow;
    };
    struct Total {
        long long flow, cost;
    };
    static constexpr long long kNoLimit = std::numeric_limits<long long>::max();

    explicit MinCostFlow(int n) : n_(n) { assert(n >= 0); }

    // The cost is for each unit of flow. Returns the edge's index in edges().
    int add_edge(int from, int to, long long capacity, long long cost) {
        assert(0 <= from && from < n_ && 0 <= to && to < n_ && capacity >= 0 && cost >= 0);
        edges_.push_back({from, to, capacity, cost, 0});
        return static_cast<int>(edges_.size()) - 1;
    }

    const std::vector<Edge>& edges() const { return edges_; }

    // Sends as much as it can, up to `limit`, at the least cost. Each call starts from no flow.
    Total flow(int source, int sink, long long limit = kNoLimit) {
        Network network(n_, edges_, source, sink, limit);
        for (long long paths = 0; network.send_along_shortest_path().flow > 0; ++paths) {
            if (paths * paths < n_) continue;
            network.solve_by_simplex(limit);
            break;
        }
        return {limit - network.arcs[network.closing].room, keep_flows(network)};
    }

    // The same, but returns the corners of the least cost as a function of the flow, from {0, 0}
    // on.
    std::vector<Total> slope(int source, int sink, long long limit = kNoLimit) {
        Network network(n_, edges_, source, sink, limit);
        std::vector<Total> corners{{0, 0}};
        for (long long last_price = -1;;) {
            const auto [amount, price] = network.send_along_shortest_path();
            if (amount == 0) break;
            if (std::exchange(last_price, price) != price) corners.push_back(corners.back());
            corners.back().flow += amount;
            corners.back().cost += amount * price;
        }
        keep_flows(network);
        return corners;
    }

private:
    struct Arc {
        int to, reverse;
        long long cost, room;
    };

    // The residual graph: the arcs from v are [first[v], first[v + 1]).
    struct Network {
        int n, source, sink;
        std::vector<int> first;
        std::vector<int> backward;  // each edge's reverse arc
        std::vector<Arc> arcs;
        int closing;  // an arc from sink to source, with the limit for capacity
        std::vector<long long> potential, distance;
        std::vector<int> down;  // the arc from each vertex's parent
        std::vector<std::pair<long long, int>> heap;
        std::vector<int> settled;

        Network(int vertices, const std::vector<Edge>& edges, int from, int to, long long limit)
            : n(vertices),
              source(from),
              sink(to),
              first(n + 1),
              backward(edges.size()),
              arcs(2 * edges.size() + 2),
              potential(n),
              down(n) {
            assert(0 <= source && source < n && 0 <= sink && sink < n);
            assert(source != sink && limit >= 0);
            ++first[source], ++first[sink];
            for (const Edge& edge : edges) ++first[edge.from], ++first[edge.to];
            std::partial_sum(first.begin(), first.end(), first.begin());
            const auto add = [&](const Edge& edge) {
                const int there = --first[edge.from], back = --first[edge.to];
                arcs[there] = {edge.to, back, edge.cost, edge.capacity};
                arcs[back] = {edge.from, there, -edge.cost, 0};
                return back;
            };
            long long dearest = 0;
            for (std::size_t i = edges.size(); i-- > 0;) {
                backward[i] = add(edges[i]);
                dearest = std::max(dearest, edges[i].cost);
            }
            assert(dearest < (1LL << 60) / n);
            // It pays more than any path costs, so the cheapest circulation is a largest flow.
            closing = arcs[add({sink, source, limit, -dearest * n - 1, 0})].reverse;
        }

        int tail(int arc) const { return arcs[arcs[arc].reverse].to; }

        void push(int arc, long long amount) {
            arcs[arc].room -= amount;
            arcs[arcs[arc].reverse].room += amount;
        }

        // Dijkstra's algorithm on reduced costs, until it settles `goal`. Returns whether it did.
        bool search(int goal) {
            const auto later = [](const auto& a, const auto& b) { return a.first > b.first; };
            distance.assign(n, kNoLimit);
            distance[source] = 0;
            settled.assign(1, source);
            heap.clear();
            std::size_t sorted = 0;  // later entries join the heap only once it is needed
            for (std::size_t head = 0; head < settled.size();) {
                const int vertex = settled[head++];
                if (vertex == goal) return true;
                const long long here = distance[vertex], base = here + potential[vertex];
                for (int i = first[vertex], end = first[vertex + 1]; i < end; ++i) {
                    const Arc& arc = arcs[i];
                    const long long offer = base + arc.cost - potential[arc.to];
                    if ((arc.room == 0) | (offer >= distance[arc.to]) || arc.to == source) continue;
                    distance[arc.to] = offer;
                    down[arc.to] = i;
                    if (offer != here) {
                        heap.emplace_back(offer, arc.to);
                        continue;
                    }
                    settled.push_back(arc.to);
                    if (arc.to == goal) return true;
                }
                while (head == settled.size() && !heap.empty()) {
                    while (sorted < heap.size())
                        std::push_heap(heap.begin(), heap.begin() + ++sorted, later);
                    std::pop_heap(heap.begin(), heap.end(), later);
                    const auto [offer, nearest] = heap[--sorted];
                    heap.pop_back();
                    if (offer == distance[nearest]) settled.push_back(nearest);
                }
            }
            return false;
        }

        // Returns the amount sent, or 0, and the cost of one unit.
        Total send_along_shortest_path() {
            long long amount = arcs[closing].room;
            if (amount == 0 || !search(sink)) return {0, 0};
            for (const int vertex : settled) potential[vertex] += distance[vertex] - distance[sink];
            for (int v = sink; v != source; v = tail(down[v]))
                amount = std::min(amount, arcs[down[v]].room);
            for (int v = sink; v != source; v = tail(down[v])) push(down[v], amount);
            arcs[closing].room -= amount;
            return {amount, potential[sink] - potential[source]};
        }

        // The spanning tree of the simplex method. The source is its root, and can send more flow
        // down to every vertex, which rules out cycling.
        struct Node {
            int parent = -1, depth = 0, child = -1, next = -1, previous = -1;
        };
        std::vector<Node> tree;

        // Moves the vertex, with its subtree, to hang from the arc.
        void attach(int vertex, int arc) {
            Node& node = tree[vertex];
            if (node.next != -1) tree[node.next].previous = node.previous;
            if (node.parent != -1)
                (node.previous == -1 ? tree[node.parent].child : tree[node.previous].next) =
                    node.next;
            down[vertex] = arc;
            node.parent = tail(arc);
            node.previous = -1;
            node.next = std::exchange(tree[node.parent].child, vertex);
            if (node.next != -1) tree[node.next].previous = vertex;
        }

        void shift_subtree(int top, long long change) {
            settled.assign(1, top);
            for (std::size_t head = 0; head < settled.size(); ++head) {
                const int vertex = settled[head];
                potential[vertex] += change;
                tree[vertex].depth = tree[tree[vertex].parent].depth + 1;
                for (int c = tree[vertex].child; c != -1; c = tree[c].next) settled.push_back(c);
            }
        }

        // Fills the cycle that the arc closes, and swaps the arc for the first full one after the
        // cycle's highest vertex.
        void pivot(int arc, long long gain) {
            const int from = tail(arc), to = arcs[arc].to;
            long long room_down = arcs[arc].room, room_up = kNoLimit;
            int full_down = -1, full_up = -1, a = from, b = to;
            while (a != b) {
                if (tree[a].depth >= tree[b].depth) {
                    if (arcs[down[a]].room <= room_down)
                        room_down = arcs[down[a]].room, full_down = a;
                    a = tree[a].parent;
                } else {
                    const long long room = arcs[arcs[down[b]].reverse].room;
                    if (room < room_up) room_up = room, full_up = b;
                    b = tree[b].parent;
                }
            }
            if (const long long amount = std::min(room_down, room_up); amount > 0) {
                push(arc, amount);
                for (int v = from; v != a; v = tree[v].parent) push(down[v], amount);
                for (int v = to; v != a; v = tree[v].parent) push(down[v], -amount);
            }
            const bool up = room_up < room_down;
            const int cut = up ? full_up : full_down, top = up ? to : from;
            if (cut == -1) return;
            for (int vertex = top, link = up ? arc : arcs[arc].reverse;;) {
                const int parent = tree[vertex].parent, old_link = down[vertex];
                attach(vertex, link);
                if (vertex == cut) break;
                vertex = parent;
                link = arcs[old_link].reverse;
            }
            shift_subtree(top, up ? -gain : gain);
        }

        // Starts from no flow and a tree of shortest paths, and pivots on the best arc of each
        // block.
        void solve_by_simplex(long long limit) {
            for (const int arc : backward) push(arc, arcs[arc].room);
            arcs[closing].room = limit;
            potential.assign(n, 0);
            search(-1);
            const std::vector<int> reached = settled;
            tree.resize(n);
            for (const int vertex : reached) {
                if (vertex == source) continue;
                attach(vertex, down[vertex]);
                potential[vertex] = distance[vertex];
                tree[vertex].depth = tree[tree[vertex].parent].depth + 1;
            }
            const int block = static_cast<int>(std::sqrt(arcs.size()));
            long long best_gain = 0;
            int best = -1, seen = 0;
            for (std::size_t at = 0, idle = 0; idle++ < reached.size() || best != -1;) {
                const int vertex = reached[at];
                if (++at == reached.size()) at = 0;
                for (int i = first[vertex], end = first[vertex + 1]; i < end; ++i) {
                    const long long gain =
                        (potential[arcs[i].to] - potential[vertex] - arcs[i].cost) *
                        (arcs[i].room > 0);
                    if (gain > best_gain) best_gain = gain, best = i;
                }
                seen += first[vertex + 1] - first[vertex];
                if (best == -1 || seen < block) continue;
                pivot(std::exchange(best, -1), std::exchange(best_gain, 0));
                seen = 0;
                idle = 0;
            }
        }
    };

    // Copies the flows to the edges. Returns their cost.
    long long keep_flows(const Network& network) {
        long long cost = 0;
        for (std::size_t i = 0; i < edges_.size(); ++i) {
            edges_[i].flow = network.arcs[network.backward[i]].room;
            cost += edges_[i].flow * edges_[i].cost;
        }
        return cost;
    }

    int n_;
    std::vector<Edge> edges_;
};

}  // namespace rt
// END TEMPLATE
using namespace std;

constexpr int kMostCoins = 1000;

int main() {
    int n, wanted = 0;
    cin >> n;
    vector<int> a(n), b(n);
    for (int& count : a) cin >> count;
    for (int& count : b) cin >> count;
    const int source = 2 * n, sink = source + 1;
    rt::MinCostFlow network(sink + 1);
    for (int cell = 0; cell < n * n; ++cell) {
        int coins;
        cin >> coins;
        network.add_edge(cell / n, n + cell % n, 1, kMostCoins - coins);
    }
    for (int i = 0; i < n; ++i) {
        network.add_edge(source, i, a[i], 0);
        network.add_edge(n + i, sink, b[i], 0);
        wanted += a[i];
    }
    const auto [chosen, cost] = network.flow(source, sink);
    if (chosen != wanted) {
        cout << "-1\n";
        return 0;
    }
    cout << chosen * kMostCoins - cost << '\n';
    for (int cell = 0; cell < n * n; ++cell) {
        cout << (network.edges()[cell].flow == 1 ? 'X' : '.');
        if (cell % n == n - 1) cout << '\n';
    }
}
