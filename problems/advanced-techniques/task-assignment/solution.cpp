// Task Assignment: the Hungarian method. O(n^3).
#include <bits/stdc++.h>

// BEGIN TEMPLATE assignment.hpp
// Pairs the rows of a cost matrix with different columns at the least total cost, until the shorter
// side is used up. Costs may be negative, so negate them for the greatest total. For sides s <= l,
// the largest absolute cost times s + 8 must fit in a long long. The Hungarian method, O(s^2 l).

#include <cassert>
#include <limits>
#include <numeric>
#include <utility>
#include <vector>

namespace rt {

struct Assignment {
    long long cost;
    std::vector<int> column_of;  // -1 for a row that is left over
    std::vector<int> row_of;     // -1 for a column that is left over
};

template <class Cost = long long>
Assignment cheapest_assignment(const std::vector<std::vector<Cost>>& cost) {
    const int rows = static_cast<int>(cost.size());
    const int columns = rows == 0 ? 0 : static_cast<int>(cost[0].size());
    for ([[maybe_unused]] const auto& row : cost) assert(row.size() == cost[0].size());
    Assignment result{0, std::vector<int>(rows, -1), std::vector<int>(columns, -1)};
    auto& [total, column_of, row_of] = result;
    if (rows > columns) {
        if (columns == 0) return result;
        std::vector<std::vector<Cost>> turned(columns, std::vector<Cost>(rows));
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column)
                turned[column][row] = cost[row][column];
        }
        result = cheapest_assignment(turned);
        column_of.swap(row_of);
        return result;
    }

    constexpr long long kFar = std::numeric_limits<long long>::max();
    // Each paired row has the column where its cost plus the price is least.
    std::vector<long long> price(columns), distance;
    std::vector<int> reached_from(columns), order(columns);
    std::iota(order.begin(), order.end(), 0);
    for (int start = 0; start < rows; ++start) {
        // Dijkstra's algorithm to a free column. The first `settled` of `order` are final.
        distance.assign(columns, kFar);
        int settled = 0, column = -1;
        for (int row = start; row != -1; row = row_of[column]) {
            const long long base =
                row == start ? 0 : distance[column] - cost[row][column] - price[column];
            int nearest = settled;
            long long least = kFar;
            for (int i = settled; i < columns; ++i) {
                const int next = order[i];
                const long long offer = base + cost[row][next] + price[next];
                if (offer < distance[next]) distance[next] = offer, reached_from[next] = row;
                // A free column wins a tie, since it ends the search.
                if (distance[next] < least || (distance[next] == least && row_of[next] == -1)) {
                    least = distance[next];
                    nearest = i;
                }
            }
            std::swap(order[settled], order[nearest]);
            column = order[settled++];
        }
        for (int i = 0; i < settled; ++i) price[order[i]] += distance[column] - distance[order[i]];
        while (column != -1) {
            row_of[column] = reached_from[column];
            std::swap(column, column_of[reached_from[column]]);
        }
    }
    for (int row = 0; row < rows; ++row) total += cost[row][column_of[row]];
    return result;
}

}  // namespace rt
// END TEMPLATE
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<vector<int>> cost(n, vector<int>(n));
    for (auto& row : cost) {
        for (int& value : row) cin >> value;
    }
    const rt::Assignment best = rt::cheapest_assignment(cost);
    cout << best.cost << '\n';
    for (int i = 0; i < n; ++i) cout << i + 1 << ' ' << best.column_of[i] + 1 << '\n';
}
