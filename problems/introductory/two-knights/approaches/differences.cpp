// The answers follow a polynomial of degree 4, so the first five determine the rest. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> row{0, 6, 28, 96, 252};
    // Afterwards row[i] is the first entry of the i-th row of differences.
    for (int level = 1; level < 5; ++level) {
        for (int i = 4; i >= level; --i) row[i] -= row[i - 1];
    }
    while (n--) {
        cout << row[0] << '\n';
        for (int i = 0; i < 4; ++i) row[i] += row[i + 1];
    }
}
