// Brute force: tries every place for every cube, and keeps each set of tops that can arise.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 12);
    vector<int> cubes(n);
    for (int& value : cubes) cin >> value;
    set<multiset<int>> states{multiset<int>()};
    for (const int cube : cubes) {
        set<multiset<int>> next;
        for (multiset<int> tops : states) {
            tops.insert(cube);
            next.insert(tops);
            for (const int top : tops) {
                if (top <= cube) continue;
                multiset<int> covered = tops;
                covered.erase(covered.find(top));
                next.insert(covered);
            }
        }
        states.swap(next);
    }
    size_t fewest = n;
    for (const auto& tops : states) fewest = min(fewest, tops.size());
    cout << fewest << '\n';
}
