// Starts from a shuffled grid. While two sums clash, exchanges a cell of a clashing line with a
// random cell. Takes 100 000 exchanges without success to mean that there is no grid.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    mt19937 random(1);
    vector<int> cells(n * n), sum(2 * n), lines_with(n * n + 1);  // the rows, then the columns
    for (int i = 0; i < n * n; ++i) cells[i] = i % n + 1;
    shuffle(cells.begin(), cells.end(), random);
    for (int i = 0; i < n * n; ++i) {
        sum[i / n] += cells[i];
        sum[n + i % n] += cells[i];
    }
    for (const int total : sum) ++lines_with[total];
    const auto set_cell = [&](int i, int value) {
        for (const int line : {i / n, n + i % n}) {
            --lines_with[sum[line]];
            sum[line] += value - cells[i];
            ++lines_with[sum[line]];
        }
        cells[i] = value;
    };
    for (int attempt = 0; attempt < 100'000; ++attempt) {
        int line = 0;
        while (line < 2 * n && lines_with[sum[line]] == 1) ++line;
        if (line == 2 * n) {
            for (int i = 0; i < n * n; ++i) cout << cells[i] << (i % n == n - 1 ? '\n' : ' ');
            return 0;
        }
        const int along = random() % n;
        const int one = line < n ? line * n + along : along * n + line - n;
        const int other = random() % (n * n);
        const int value = cells[one];
        set_cell(one, cells[other]);
        set_cell(other, value);
    }
    cout << "IMPOSSIBLE\n";
}
