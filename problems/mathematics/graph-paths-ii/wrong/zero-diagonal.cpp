// Lets a walk stay at a vertex for nothing.
#include <bits/stdc++.h>
using namespace std;

const long long kNone = LLONG_MAX / 2;  // above every weight, and safe to double

using Row = vector<long long>;
using Matrix = vector<Row>;

// For a square b. The matrix a may have any number of rows.
Matrix multiply(Matrix a, const Matrix& b) {
    const int n = b.size();
    for (Row& row : a) {
        Row best(n, kNone);
        for (int via = 0; via < n; ++via) {
            const long long first = row[via];
            for (int to = 0; to < n; ++to) best[to] = min(best[to], first + b[via][to]);
        }
        row = best;
    }
    return a;
}

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    Matrix step(n, Row(n, kNone)), lightest(1, Row(n, kNone));
    while (m--) {
        int a, b;
        long long c;
        cin >> a >> b >> c;
        step[a - 1][b - 1] = min(step[a - 1][b - 1], c);
    }
    for (int v = 0; v < n; ++v) step[v][v] = 0;
    lightest[0][0] = 0;
    for (; k > 0; k /= 2, step = multiply(step, step)) {
        if (k % 2) lightest = multiply(lightest, step);
    }
    cout << (lightest[0][n - 1] == kNone ? -1 : lightest[0][n - 1]) << '\n';
}
