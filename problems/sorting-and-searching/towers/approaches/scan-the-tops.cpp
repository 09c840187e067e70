// Finds the first larger top by trying the towers in turn. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> cubes(n);
    for (int& value : cubes) cin >> value;
    vector<int> tops;
    for (const int cube : cubes) {
        size_t tower = 0;
        while (tower < tops.size() && tops[tower] <= cube) ++tower;
        if (tower == tops.size()) tops.emplace_back();
        tops[tower] = cube;
    }
    cout << tops.size() << '\n';
}
