// Takes a letter to be exposed if it is alone in its row.
#include <bits/stdc++.h>

#include "binomial.hpp"
using namespace std;

using Mod = rt::Mod1000000007;

int main() {
    int n;
    cin >> n;
    vector<string> grid(n);
    vector<int> in_row(n), in_column(n);
    for (int r = 0; r < n; ++r) {
        cin >> grid[r];
        for (int c = 0; c < n; ++c) {
            in_row[r] += grid[r][c] != '.';
            in_column[c] += grid[r][c] != '.';
        }
    }
    int missing[2] = {n, n}, exposed[2] = {};
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < n; ++c) {
            if (grid[r][c] == '.') continue;
            --missing[grid[r][c] - 'A'];
            exposed[grid[r][c] - 'A'] += in_row[r] == 1;
        }
    }
    const rt::Binomial<Mod> table(n);
    const auto avoid = [&](int letters, int cells) {
        Mod sum = 0;
        for (int j = 0; j <= cells; ++j) {
            const Mod term = table.choose(cells, j) * table.factorial(letters - j);
            sum += j % 2 ? -term : term;
        }
        return sum;
    };
    const int rows = count(in_row.begin(), in_row.end(), 0);
    const int columns = count(in_column.begin(), in_column.end(), 0);
    Mod total = 0;
    for (int i = 0; i <= min(rows, columns); ++i) {
        Mod term = table.choose(rows, i) * table.choose(columns, i) * table.factorial(i);
        term *= avoid(missing[0] - i, exposed[1]) * avoid(missing[1] - i, exposed[0]);
        total += i % 2 ? -term : term;
    }
    cout << total.value() << '\n';
}
