// Huffman's algorithm, with a scan of all the sticks in place of the heap. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int take_shortest(vector<int>& sticks) {
    iter_swap(min_element(sticks.begin(), sticks.end()), sticks.end() - 1);
    const int length = sticks.back();
    sticks.pop_back();
    return length;
}

int main() {
    ios::sync_with_stdio(false);
    int x, n;
    cin >> x >> n;
    vector<int> sticks(n);
    for (int& length : sticks) cin >> length;
    long long cost = 0;
    while (sticks.size() > 1) {
        const int glued = take_shortest(sticks) + take_shortest(sticks);
        cost += glued;
        sticks.push_back(glued);
    }
    cout << cost << '\n';
}
