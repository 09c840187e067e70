// Stick Lengths: make every stick as long as the median. O(n) on average.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> lengths(n);
    for (int& value : lengths) cin >> value;
    const auto median = lengths.begin() + n / 2;
    nth_element(lengths.begin(), median, lengths.end());
    long long cost = 0;
    for (const int length : lengths) cost += abs(length - *median);
    cout << cost << '\n';
}
