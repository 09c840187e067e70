// Distinct Numbers: sort, then count the places where the value changes. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    sort(x.begin(), x.end());
    int different = 1;
    for (int i = 1; i < n; ++i) different += x[i] != x[i - 1];
    cout << different << '\n';
}
