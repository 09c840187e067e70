// Brute force: tests every different reordering.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    string s;
    cin >> s;
    toolkit::give_up_if(s.size() > 10);
    sort(s.begin(), s.end());
    int count = 0;
    do {
        count += adjacent_find(s.begin(), s.end()) == s.end();
    } while (next_permutation(s.begin(), s.end()));
    cout << count << '\n';
}
