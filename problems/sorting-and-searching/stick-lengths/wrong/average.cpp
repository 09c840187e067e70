// Aims at the average length, rounded either way.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> lengths(n);
    for (int& value : lengths) cin >> value;
    const long long average = accumulate(lengths.begin(), lengths.end(), 0LL) / n;
    long long down = 0, up = 0;
    for (const int length : lengths) {
        down += abs(length - average);
        up += abs(length - average - 1);
    }
    cout << min(down, up) << '\n';
}
