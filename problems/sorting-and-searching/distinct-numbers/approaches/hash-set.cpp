// As ordered-set.cpp, with a hash table. O(n^2) when the values collide.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    unordered_set<int> seen;
    for (const int value : x) seen.insert(value);
    cout << seen.size() << '\n';
}
