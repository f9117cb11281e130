"""The pages, as trees of elements. `page.css` lays them out for any width."""
