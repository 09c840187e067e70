// Searches from t along reversed edges, with one entry a vertex in an ordered set. O(N + M log N).
#include <set>
#include <utility>
#include <vector>

#include "fast_io.hpp"

struct Arrival {
    int from, weight;
    int previous;  // the last edge read before this one with the same head, or -1
};

int main() {
    rt::FastReader in;
    int n, m, source, target;
    in >> n >> m >> source >> target;
    std::vector<Arrival> arrivals(m);
    std::vector<int> latest(n, -1);
    for (int edge = 0, to; edge < m; ++edge) {
        in >> arrivals[edge].from >> to >> arrivals[edge].weight;
        arrivals[edge].previous = std::exchange(latest[to], edge);
    }

    std::vector<long long> remaining(n, -1);
    std::vector<int> next(n), steps(n);
    std::set<std::pair<long long, int>> open = {{remaining[target] = 0, target}};
    while (!open.empty()) {
        const int vertex = open.begin()->second;
        open.erase(open.begin());
        for (int edge = latest[vertex]; edge != -1; edge = arrivals[edge].previous) {
            const int from = arrivals[edge].from;
            const long long offer = remaining[vertex] + arrivals[edge].weight;
            if (remaining[from] != -1 && remaining[from] <= offer) continue;
            open.erase({remaining[from], from});
            open.insert({remaining[from] = offer, from});
            next[from] = vertex;
            steps[from] = steps[vertex] + 1;
        }
    }

    rt::FastWriter out;
    if (remaining[source] == -1) {
        out.line(-1);
    } else {
        out.line(remaining[source], steps[source]);
        for (int at = source; at != target; at = next[at]) out.line(at, next[at]);
    }
}
