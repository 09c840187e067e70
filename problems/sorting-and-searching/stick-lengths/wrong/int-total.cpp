// Keeps the cost in 32 bits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> lengths(n);
    for (int& value : lengths) cin >> value;
    sort(lengths.begin(), lengths.end());
    int cost = 0;
    for (const int length : lengths) cost += abs(length - lengths[n / 2]);
    cout << cost << '\n';
}
