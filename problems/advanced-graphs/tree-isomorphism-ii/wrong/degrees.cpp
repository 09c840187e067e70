// Compares only the sorted degrees.
#include <bits/stdc++.h>
using namespace std;

vector<int> read_degrees(int n) {
    vector<int> degree(n + 1);
    for (int i = 0; i < 2 * (n - 1); ++i) {
        int v;
        cin >> v;
        ++degree[v];
    }
    sort(degree.begin(), degree.end());
    return degree;
}

int main() {
    int tests;
    cin >> tests;
    for (int n; cin >> n;) {
        const auto first = read_degrees(n), second = read_degrees(n);
        cout << (first == second ? "YES\n" : "NO\n");
    }
}
