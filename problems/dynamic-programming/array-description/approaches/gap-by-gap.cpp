// Multiplies the counts of the gaps between known values, and crosses a gap in jumps of 2^k
// positions. O(m^3 log n + n m).
#include <bits/stdc++.h>
using namespace std;

using Row = vector<long long>;
const int MOD = 1'000'000'007;

Row times(const Row& row, const vector<Row>& matrix) {
    Row product(row.size());
    for (size_t from = 0; from < row.size(); ++from) {
        if (row[from] == 0) continue;
        for (size_t to = 0; to < row.size(); ++to)
            product[to] = (product[to] + row[from] * matrix[from][to]) % MOD;
    }
    return product;
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<Row>> jumps(1, vector<Row>(m, Row(m)));
    for (int from = 0; from < m; ++from) {
        for (int to = 0; to < m; ++to) jumps[0][from][to] = abs(from - to) <= 1;
    }
    while (1 << jumps.size() < n) {
        vector<Row> square;
        for (const Row& row : jumps.back()) square.push_back(times(row, jumps.back()));
        jumps.push_back(square);
    }
    Row row(m, 1);
    long long total = 1;
    for (int i = 0, last = 0, known; cin >> known; ++i) {
        if (known == 0 && i < n - 1) continue;
        for (int gap = i - exchange(last, i), k = 0; gap > 0; gap /= 2, ++k) {
            if (gap % 2 == 1) row = times(row, jumps[k]);
        }
        if (known == 0) break;
        total = total * row[known - 1] % MOD;
        row.assign(m, 0);
        row[known - 1] = 1;
    }
    cout << accumulate(row.begin(), row.end(), 0LL) % MOD * total % MOD << '\n';
}
