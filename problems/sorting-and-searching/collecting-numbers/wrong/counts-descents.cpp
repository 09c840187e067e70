// Starts a round wherever the array goes down.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    int rounds = 1;
    for (int i = 1; i < n; ++i) rounds += x[i] < x[i - 1];
    cout << rounds << '\n';
}
