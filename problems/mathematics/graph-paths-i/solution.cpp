// Graph Paths I: the first row of the k-th power of the adjacency matrix. O(n^3 log k).
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;

using Row = vector<long long>;
using Matrix = vector<Row>;

// For a square b. The matrix a may have any number of rows.
Matrix multiply(Matrix a, const Matrix& b) {
    const int n = b.size();
    for (Row& row : a) {
        Row product(n);
        for (int to = 0; to < n; ++to) {
            __int128 sum = 0;
            for (int via = 0; via < n; ++via) sum += row[via] * b[via][to];
            product[to] = sum % kMod;
        }
        row = product;
    }
    return a;
}

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    Matrix step(n, Row(n)), walks(1, Row(n));
    while (m--) {
        int a, b;
        cin >> a >> b;
        ++step[a - 1][b - 1];
    }
    walks[0][0] = 1;
    for (; k > 0; k /= 2, step = multiply(step, step)) {
        if (k % 2) walks = multiply(walks, step);
    }
    cout << walks[0][n - 1] << '\n';
}
