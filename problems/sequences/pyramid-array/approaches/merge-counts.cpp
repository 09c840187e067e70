// Counts the larger elements on each side while a merge sort brings them together. O(n log n).
#include <bits/stdc++.h>
using namespace std;

struct Item {
    int value, left = 0, right = 0;
};

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<Item> items(n), merged(n);
    for (Item& item : items) cin >> item.value;
    for (int width = 1; width < n; width *= 2, items.swap(merged)) {
        for (int begin = 0; begin < n; begin += 2 * width) {
            const int middle = min(n, begin + width), end = min(n, middle + width);
            for (int i = begin, j = middle, to = begin; to < end; ++to) {
                if (j == end || (i < middle && items[i].value < items[j].value)) {
                    merged[to] = items[i++];
                    merged[to].right += end - j;
                } else {
                    merged[to] = items[j++];
                    merged[to].left += middle - i;
                }
            }
        }
    }
    long long moves = 0;
    for (const Item& item : items) moves += min(item.left, item.right);
    cout << moves << '\n';
}
