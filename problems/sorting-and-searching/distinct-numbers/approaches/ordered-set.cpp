// A set keeps one copy of each value. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    cout << set<int>(x.begin(), x.end()).size() << '\n';
}
