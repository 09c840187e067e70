// The check that the tests of both flow headers share.
#pragma once

#include <vector>

namespace support {

// Whether the edges keep to their capacities and carry exactly `amount` from source to sink.
template <class Edges>
bool is_flow(int n, const Edges& edges, int source, int sink, long long amount) {
    std::vector<long long> gain(n);
    gain[source] = amount;
    gain[sink] = -amount;
    for (const auto& edge : edges) {
        if (edge.flow < 0 || edge.flow > edge.capacity) return false;
        gain[edge.from] -= edge.flow;
        gain[edge.to] += edge.flow;
    }
    return gain == std::vector<long long>(n);
}

}  // namespace support
