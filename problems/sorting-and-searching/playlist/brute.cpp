// Brute force: extends a run from every start until a song repeats. O(n^3).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 300);
    vector<int> songs(n);
    for (int& value : songs) cin >> value;
    ptrdiff_t longest = 0;
    for (auto first = songs.begin(); first != songs.end(); ++first) {
        auto end = first;
        while (end != songs.end() && find(first, end, *end) == end) ++end;
        longest = max(longest, end - first);
    }
    cout << longest << '\n';
}
