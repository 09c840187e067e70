// Runs the rounds, each one place shorter than the last. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, rounds = 0;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    for (; !is_sorted(x.begin(), x.end()); ++rounds) {
        for (int i = 1; i < n - rounds; ++i) {
            if (x[i - 1] > x[i]) swap(x[i - 1], x[i]);
        }
    }
    cout << rounds << '\n';
}
