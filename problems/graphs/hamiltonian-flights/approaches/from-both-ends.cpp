// Counts half routes from city 1 and, backwards, from city n, and pairs those that fit. O(2^n n^2).
#include <bits/stdc++.h>
using namespace std;

constexpr long long kModulus = 1'000'000'007;
// For each set of visited cities, the number of half routes that end in each city.
using Layer = vector<pair<int, array<int, 20>>>;
int n, flights[2][20][20];  // forwards and backwards
int place[1 << 20];         // of a set in its layer, counted from 1

Layer half_routes(int side, int start, int avoided, int steps) {
    Layer layer = {{1 << start, {}}};
    layer[0].second[start] = 1;
    place[1 << start] = 1;
    while (steps--) {
        Layer longer;
        for (const auto& [visited, ends] : layer) {
            array<long long, 20> sums{};
            for (int from = 0; from < n; ++from) {
                if (ends[from] == 0) continue;
                for (int to = 0; to < n; ++to)
                    sums[to] += 1LL * ends[from] * flights[side][from][to];
            }
            for (int to = 0; to < n; ++to) {
                if (to == avoided || (visited >> to & 1)) continue;
                const int grown = visited | 1 << to;
                if (place[grown] == 0) longer.push_back({grown, {}}), place[grown] = longer.size();
                longer[place[grown] - 1].second[to] = sums[to] % kModulus;
            }
        }
        layer.swap(longer);
    }
    return layer;
}

int main() {
    int m;
    cin >> n >> m;
    while (m--) {
        int a, b;
        cin >> a >> b;
        ++flights[0][a - 1][b - 1], ++flights[1][b - 1][a - 1];
    }
    const Layer first = half_routes(0, 0, n - 1, n / 2 - 1);
    const Layer second = half_routes(1, n - 1, 0, n - n / 2 - 1);
    long long total = 0;
    for (const auto& [visited, ends] : first) {
        const auto& starts = second[place[(1 << n) - 1 - visited] - 1].second;
        for (int from = 0; from < n; ++from) {
            if (ends[from] == 0) continue;
            long long onward = 0;
            for (int to = 0; to < n; ++to) onward += 1LL * flights[0][from][to] * starts[to];
            total = (total + onward % kModulus * ends[from]) % kModulus;
        }
    }
    cout << total << '\n';
}
