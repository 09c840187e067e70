// Counts whole crossings of the grid. Their parity tells from which edge the ball is coming, and
// vertical crossings end in a corner at regular intervals.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    for (long long n, m, k; t-- && cin >> n >> m >> k;) {
        const auto rows = lldiv(k, n - 1), columns = lldiv(k, m - 1);
        const long long corners = rows.quot / ((m - 1) / gcd(n - 1, m - 1));
        cout << (rows.quot % 2 ? n - rows.rem : 1 + rows.rem) << ' '
             << (columns.quot % 2 ? m - columns.rem : 1 + columns.rem) << ' '
             << rows.quot - corners + columns.quot << '\n';
    }
}
